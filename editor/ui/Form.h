#pragma once

#include "editor/ui/Lens.h"
#include "editor/ui/Workspace.h"

#include <QFormLayout>
#include <QToolButton>
#include <QWheelEvent>
#include <QWidget>

namespace quad {

/// Editors made from field tables. Each is named after its field's key.
class Form : public QWidget {
public:
    explicit Form(Workspace& workspace);

    /// One row for each field that `wanted` lets through. A row is hidden while its struct says it does not apply.
    template <class T, class Table = T>
    void addFields(const Lens<T>& lens, const std::function<bool(const Field&)>& wanted = isNormal) {
        Table::table([&](auto member, const Field& field) {
            using Member = std::decay_t<decltype(lens.find()->*member)>;
            if constexpr (requires { add(lens.member(member), field); }) {
                if (!wanted(field) || (isList<Member> && lens.peers)) return;
                const int first = m_layout->rowCount();
                add(lens.member(member), field);
                if constexpr (requires { lens.find()->applies(""); })
                    showRowsWhile(first, [lens, key = field.key] { return !lens.find() || lens.find()->applies(key); });
            }
        });
    }

    template <class T>
    using Options = QList<std::pair<QString, T>>;

    /// `options` is asked again after every edit.
    template <class T>
    void addChoice(const Lens<T>& lens, const Field& field,
                   const std::type_identity_t<std::function<Options<T>()>>& options) {
        addCombo(
            field,
            [=] {
                Listing listing{{}, -1, lens.mixed()};
                const T* value = lens.find();
                for (const auto& [label, option] : options()) {
                    if (value && option == *value && !listing.mixed) listing.current = int(listing.labels.size());
                    listing.labels << label;
                }
                return listing;
            },
            [=](int index) { lens.set(field, options().value(index).second); });
    }

    void addHeading(const QString& text);
    void addTick(const QString& label, const std::function<bool()>& ticked, const std::function<void(bool)>& tick);
    void addAnswers(const Lens<Question>& lens);
    void addAchievements(const Lens<QList<Achievement>>& lens);

    void addRow(QWidget* widget) { m_layout->addRow(widget); }

    /// A heading that folds. True while what belongs under it should be added.
    bool addFold(const QString& key, const QString& text);
    /// Shows the project's present values.
    void refresh();

    /// Whose clips an Edit::Clip field offers, and which kit piece a Style is for.
    void offerClipsOf(const ModelRef& model) { m_model = model; }

    /// The form must be made anew once this gives another value.
    void dependOn(const std::function<QString()>& shape) { m_shapes.emplace_back(shape, shape()); }

    bool stale() const {
        return std::ranges::any_of(m_shapes, [](const auto& shape) { return shape.first() != shape.second; });
    }

    /// Called when something was folded or unfolded.
    std::function<void()> refolded;

    static bool isNormal(const Field& field) { return field.edit != Edit::Hidden && field.edit != Edit::Advanced; }

private:
    struct Listing {
        QStringList labels;
        int current = -1;
        bool mixed = false;

        bool operator==(const Listing&) const = default;
    };

    void add(const Lens<bool>& lens, const Field& field);
    void add(const Lens<int>& lens, const Field& field);
    void add(const Lens<float>& lens, const Field& field);
    void add(const Lens<std::optional<float>>& lens, const Field& field);
    void add(const Lens<QVector3D>& lens, const Field& field);
    void add(const Lens<QString>& lens, const Field& field);
    void add(const Lens<QColor>& lens, const Field& field);
    // In FormReferences.cpp.
    void add(const Lens<ModelRef>& lens, const Field& field);
    void add(const Lens<AssetId>& lens, const Field& field);
    void add(const Lens<CollegeId>& lens, const Field& field);
    void add(const Lens<ObjectId>& lens, const Field& field);
    void add(const Lens<Target>& lens, const Field& field);
    void add(const Lens<LineId>& lens, const Field& field);
    void add(const Lens<Style>& lens, const Field& field);
    void add(const Lens<ClipMap>& lens, const Field& field);
    void addClip(const Lens<QString>& lens, const Field& field);
    // In FormCourse.cpp.
    void add(const Lens<QDate>& lens, const Field& field);
    void add(const Lens<TaskId>& lens, const Field& field);
    void add(const Lens<ExerciseId>& lens, const Field& field);
    void add(const Lens<SceneId>& lens, const Field& field);
    void add(const Lens<BookId>& lens, const Field& field);
    void add(const Lens<QList<ExerciseId>>& lens, const Field& field);
    void add(const Lens<QList<TaskId>>& lens, const Field& field);
    template <class IdType>
    void addTicks(const Lens<QList<IdType>>& lens, const Field& field, const std::function<Options<IdType>()>& options,
                  const QString& ifNone);
    Options<ObjectId> courseObjects(const Field& field, const Step* step) const;
    QWidget* pictureButton(const Lens<QString>& lens, const Field& field);
    void addBookPreview(const Lens<Book>& lens);
    // In FormAnswers.cpp.
    void addAnswer(const Lens<Question>& question, qsizetype index);
    /// `change` returns why it does not take the text, or nothing.
    QWidget* cell(const QString& name, const QString& placeholder, const std::function<QString()>& text,
                  const std::function<QString(const QString&)>& change);
    // In FormLists.cpp.
    void add(const Lens<QList<Step>>& lens, const Field& field);
    void add(const Lens<QList<Book>>& lens, const Field& field);
    void add(const Lens<QList<PatrolPoint>>& lens, const Field& field);
    void add(const Lens<QList<QVector3D>>& lens, const Field& field);
    void add(const Lens<QList<Opening>>& lens, const Field& field);
    void add(const Lens<QList<Trail>>& lens, const Field& field);
    void add(const Lens<QList<Line>>& lens, const Field& field);
    void add(const Lens<QList<Reply>>& lens, const Field& field);
    void add(const Lens<QList<Reaction>>& lens, const Field& field);
    template <class T>
    void addList(const Lens<QList<T>>& lens, const Field& field, const QString& adder = {});

    template <class E>
    requires std::is_enum_v<E>

    void add(const Lens<E>& lens, const Field& field) {
        Options<E> options;
        for (const Choice& choice : choices(E())) options.append({Tr::tr(choice.label), E(options.size())});
        addChoice(lens, field, [options] { return options; });
    }

    void addCombo(const Field& field, const std::function<Listing()>& listing, const std::function<void(int)>& choose);
    template <class T>
    QWidget* numberBox(const Lens<T>& lens, const Field& field, bool withUnit);
    template <class T>
    void watch(const Lens<T>& lens, QWidget* editor,
               const std::type_identity_t<std::function<void(const T&, bool mixed)>>& show);
    void addRow(const Field& field, QWidget* editor, bool unitInLabel = false);
    void showRowsWhile(int first, const std::function<bool()>& shown);

    Workspace& m_workspace;
    QFormLayout* m_layout;
    ModelRef m_model;
    Lens<Step> m_step; ///< The one whose rows are being added, if any.
    std::vector<std::function<void()>> m_refreshers;
    std::vector<std::pair<std::function<QString()>, QString>> m_shapes;
};

/// Leaves the wheel to the panel, so that scrolling past a field does not change it.
template <class Editor>
struct Unscrolled : Editor {
    Unscrolled() {
        this->setFocusPolicy(Qt::StrongFocus);
        this->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }

    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

/// Tool buttons keep their size, and the rest share what is left.
QWidget* sideBySide(std::initializer_list<QWidget*> widgets);
QToolButton* iconButton(const QString& iconName, const QString& tip, QObject* receiver,
                        const std::function<void()>& action);

} // namespace quad
