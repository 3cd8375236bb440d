#include "editor/document/CourseEdits.h"
#include "editor/import/AssetImport.h"
#include "editor/ui/BusyBar.h"
#include "editor/ui/Dialogs.h"
#include "editor/ui/Form.h"
#include "editor/ui/MediaImport.h"
#include "editor/ui/Theme.h"
#include "runtime/base/Files.h"
#include "runtime/learning/Syllabus.h"
#include "runtime/player/Hud.h"

#include <QToolButton>

namespace quad {

namespace {

QString summaryOf(const Book& book, qsizetype) {
    return book.title;
}

QString summaryOf(const PatrolPoint&, qsizetype number) {
    return Tr::tr("Point %1").arg(number);
}

QString summaryOf(const Opening& opening, qsizetype number) {
    return QString::number(number) + ". " + labelOf(opening.kind);
}

QString summaryOf(const Trail&, qsizetype number) {
    return Tr::tr("Path %1").arg(number);
}

QString summaryOf(const Line& line, qsizetype number) {
    return QString::number(number) + ". " + line.text;
}

QString summaryOf(const Reply& reply, qsizetype) {
    return Tr::tr("Reply: %1").arg(reply.text);
}

QString summaryOf(const Reaction& reaction, qsizetype number) {
    return QString("%1. %2 → %3").arg(QString::number(number), labelOf(reaction.when), labelOf(reaction.deed));
}

QString summaryOf(const Achievement& achievement, qsizetype) {
    return achievement.title;
}

} // namespace

/// One row for each item, of which one at a time is unfolded.
template <class T>
void Form::addList(const Lens<QList<T>>& lens, const Field& field, const QString& adder) {
    const QString key = field.key;
    const qsizetype size = lens.find()->size();
    const auto open = [key, &workspace = m_workspace](qsizetype index) { workspace.opened[key] = int(index); };
    dependOn([=, this] {
        return QString("%1 %2").arg(lens.find() ? lens.find()->size() : 0).arg(m_workspace.opened.value(key, -1));
    });
    if (*field.label) addHeading(Tr::tr(field.label));
    if (size == 0 && *field.tip) addRow(wrappedLabel(Tr::tr(field.tip), "note"));
    for (qsizetype i = 0; i < size; ++i) {
        const bool opened = m_workspace.opened.value(key, -1) == i;
        const Lens<T> item = itemOf(lens, i);
        QPushButton* title = makeButton({}, qPrintable(key + QString::number(i + 1)), this, [=, this] {
            open(opened ? -1 : i);
            refolded();
        });
        title->setProperty("role", "row");
        title->setIcon(icon(opened ? "down" : "right"));
        title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        m_refreshers.emplace_back([=, this] {
            const T* value = item.find();
            if (!value) return;
            if constexpr (std::is_same_v<T, Step>)
                title->setText(
                    buttonText(QString::number(i + 1) + ". " +
                               Syllabus(m_workspace.document.project()).titleOf(*value).simplified().left(50)));
            else
                title->setText(buttonText(title->fontMetrics().elidedText(summaryOf(*value, i + 1).simplified(),
                                                                          Qt::ElideRight, opened ? 175 : 235)));
        });
        const auto mover = [&](const char* name, const QString& tip, qsizetype to) {
            QToolButton* button = iconButton(name, tip, this, [=] {
                open(to);
                lens.modify(Tr::tr("Reorder"), [&](QList<T>& items) { items.swapItemsAt(i, to); });
            });
            button->setEnabled(to >= 0 && to < size);
            return button;
        };
        QToolButton* remove = iconButton("delete", Tr::tr("Remove"), this, [=] {
            open(-1);
            lens.modify(Tr::tr("Remove"), [&](QList<T>& items) { items.removeAt(i); });
        });
        addRow(opened ? sideBySide({title, mover("up", Tr::tr("Move up"), i - 1),
                                    mover("down", Tr::tr("Move down"), i + 1), remove})
                      : sideBySide({title, remove}));
        if constexpr (std::is_same_v<T, Step>) m_step = item;
        if (opened) addFields(item);
        m_step = {};
        if constexpr (std::is_same_v<T, Book>)
            if (opened) addBookPreview(item);
    }
    if (adder.isEmpty() || double(size) >= field.max) return;
    QPushButton* button = makeButton(adder, qPrintable("add-" + key), this, [=] {
        open(size);
        lens.modify(adder, [](QList<T>& items) {
            [[maybe_unused]] T& added = items.emplaceBack();
            if constexpr (std::is_same_v<T, Line>) added = {LineId::generate(), Tr::tr("Hello!")};
            if constexpr (std::is_same_v<T, Step>) added.id = StepId::generate();
            if constexpr (std::is_same_v<T, Achievement>) added = {AchievementId::generate(), Tr::tr("Well done")};
            if constexpr (std::is_same_v<T, Reply>) added.text = Tr::tr("Thank you.");
        });
    });
    button->setProperty("role", "row");
    button->setIcon(icon("add"));
    addRow(button);
}

void Form::add(const Lens<QList<Book>>& lens, const Field& field) {
    addList(lens, field);
    if (lens.find()->size() >= maxOnAStation) return;
    addRow(makeButton(Tr::tr("Attach a video or PDF…"), "attach", this, [lens, &workspace = m_workspace] {
        choosePaths(workspace.busy->window(), Tr::tr("Attach a video or PDF"), Wanted::Files,
                    fileFilter(Tr::tr("Videos and PDFs"), {AssetKind::Video, AssetKind::Pdf}),
                    [lens, &workspace](const QStringList& paths) {
                        for (const QString& path : paths)
                            importInto(workspace, path,
                                       assetKindOf(path) == AssetKind::Pdf ? AssetKind::Pdf : AssetKind::Video,
                                       [lens, path](const Asset& asset) {
                                           lens.modify({}, [&](QList<Book>& list) {
                                               if (list.size() < maxOnAStation)
                                                   list.append({BookId::generate(), titleOfFile(path), asset.id});
                                           });
                                       });
                    });
    }));
}

void Form::add(const Lens<QList<PatrolPoint>>& lens, const Field& field) {
    addList(lens, field);
}

void Form::add(const Lens<QList<Opening>>& lens, const Field& field) {
    addList(lens, field);
}

void Form::add(const Lens<QList<Trail>>& lens, const Field& field) {
    addList(lens, field);
}

void Form::add(const Lens<QList<Line>>& lens, const Field& field) {
    addList(lens, field, Tr::tr("Add a line"));
}

void Form::add(const Lens<QList<Step>>& lens, const Field& field) {
    addList(lens, field, Tr::tr("Add a step"));
}

void Form::addAchievements(const Lens<QList<Achievement>>& lens) {
    addList(lens, {.key = "achievements", .max = 100}, Tr::tr("Add an achievement"));
}

void Form::add(const Lens<QList<Reply>>& lens, const Field& field) {
    addList(lens, field, Tr::tr("Add a reply to this line"));
}

void Form::add(const Lens<QList<Reaction>>& lens, const Field& field) {
    addList(lens, field, Tr::tr("Add a reaction"));
}

void Form::add(const Lens<QList<QVector3D>>& lens, const Field& field) {
    dependOn([lens] { return QString::number(lens.find() && lens.find()->isEmpty()); });
    addHeading(Tr::tr(field.label));
    addRow(wrappedLabel(lens.find()->isEmpty() ? Tr::tr("Choose Zone above the view, then drag a box or click corners.")
                                               : Tr::tr(field.tip),
                        "note"));
    if (!lens.find()->isEmpty())
        addRow(makeButton(Tr::tr("Clear the zone"), "clearZone", this, [=] { lens.set(field, {}); }));
}

} // namespace quad
