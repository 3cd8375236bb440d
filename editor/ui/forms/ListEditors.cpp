#include "editor/ui/forms/ListEditors.h"

#include "editor/ui/dialogs/Dialogs.h"
#include "editor/ui/forms/Fields.h"
#include "editor/ui/forms/FoldingList.h"
#include "runtime/learning/Syllabus.h"

namespace quad {

namespace {

template <class T>
void offerToAppend(FoldingList& list, const Lens<QList<T>>& lens, const QString& adder,
                   std::type_identity_t<T (*)()> make) {
    list.adder = adder;
    list.append = [=] { lens.modify(adder, [&](QList<T>& items) { items << make(); }); };
}

} // namespace

void addEditor(const FieldRow& row, const Lens<QList<Draw>>& lens) {
    FoldingList list = foldingListOf(row, lens, [](const Draw& draw, const QString&) {
        return draw.category.isEmpty() ? Tr::tr("%1 of all the questions").arg(draw.count)
                                       : Tr::tr("%1 from “%2”").arg(draw.count).arg(draw.category);
    });
    list.summaryWidth = 380;
    offerToAppend(list, lens, Tr::tr("Add a draw"), [] { return Draw(); });
    addFoldingList(row, list);
}

void addEditor(const FieldRow& row, const Lens<QList<Step>>& lens) {
    Form& form = row.form;
    FoldingList list = foldingListOf(row, lens, [&form](const Step& step, const QString& number) {
        return number + ". " + Syllabus(form.project()).titleOf(step);
    });
    list.summaryWidth = 380;
    list.addEditors = [&form, lens](qsizetype index) {
        addFields(form, itemOf(lens, index), {.step = itemOf(lens, index)});
    };
    offerToAppend(list, lens, Tr::tr("Add a step"), [] { return Step{StepId::generate()}; });
    addFoldingList(row, list);
}

void addEditor(const FieldRow& row, const Lens<QList<PatrolPoint>>& lens) {
    addFoldingList(row, foldingListOf(row, lens, [](const PatrolPoint&, const QString& number) {
                       return Tr::tr("Point %1").arg(number);
                   }));
}

void addEditor(const FieldRow& row, const Lens<QList<Opening>>& lens) {
    FoldingList list = foldingListOf(row, lens, [](const Opening& opening, const QString& number) {
        return number + ". " + (opening.name.isEmpty() ? labelOf(opening.kind) : opening.name);
    });
    // A building's openings are all doors, and lead to its inside.
    if (row.field.key == QLatin1String("entrances"))
        list.addEditors = [&form = row.form, lens](qsizetype index) {
            addFields(form, itemOf(lens, index), {}, [](const Field& field) {
                return field.key != QLatin1String("kind") && field.key != QLatin1String("leadsTo");
            });
        };
    addFoldingList(row, list);
}

void addEditor(const FieldRow& row, const Lens<QList<Trail>>& lens) {
    addFoldingList(row, foldingListOf(row, lens, [](const Trail&, const QString& number) {
                       return Tr::tr("Path %1").arg(number);
                   }));
}

void addEditor(const FieldRow& row, const Lens<QList<Line>>& lens) {
    FoldingList list =
        foldingListOf(row, lens, [](const Line& line, const QString& number) { return number + ". " + line.text; });
    offerToAppend(list, lens, Tr::tr("Add a line"), [] { return Line{LineId::generate(), Tr::tr("Hello!")}; });
    addFoldingList(row, list);
}

void addEditor(const FieldRow& row, const Lens<QList<Reply>>& lens) {
    FoldingList list = foldingListOf(
        row, lens, [](const Reply& reply, const QString&) { return Tr::tr("Reply: %1").arg(reply.text); });
    offerToAppend(list, lens, Tr::tr("Add a reply to this line"), [] { return Reply{.text = Tr::tr("Thank you.")}; });
    addFoldingList(row, list);
}

void addEditor(const FieldRow& row, const Lens<QList<Reaction>>& lens) {
    FoldingList list = foldingListOf(row, lens, [](const Reaction& reaction, const QString& number) {
        return QString("%1. %2 → %3").arg(number, labelOf(reaction.when), labelOf(reaction.deed));
    });
    offerToAppend(list, lens, Tr::tr("Add a reaction"), [] { return Reaction(); });
    addFoldingList(row, list);
}

void addEditor(const FieldRow& row, const Lens<QList<Achievement>>& lens) {
    FoldingList list =
        foldingListOf(row, lens, [](const Achievement& achievement, const QString&) { return achievement.title; });
    offerToAppend(list, lens, Tr::tr("Add an achievement"), [] {
        return Achievement{AchievementId::generate(), Tr::tr("Well done")};
    });
    addFoldingList(row, list);
}

} // namespace quad
