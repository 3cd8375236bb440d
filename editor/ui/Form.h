#pragma once

#include "editor/ui/Workspace.h"

#include <QFormLayout>

namespace quad {

/// A value somewhere in the project. It is found again on each use, because every edit replaces the project.
template <class T>
struct Lens {
    std::function<const T*()> find; ///< Null once the value is gone.
    std::function<void(const QString& label, const std::function<void(T&)>& change)> modify;

    /// `part` turns a pointer to T, const or not, into a pointer to something in it, or null.
    template <class Part>
    auto into(Part part) const {
        using U = std::remove_pointer_t<decltype(part(std::declval<T*>()))>;
        return Lens<U>{[=, *this]() -> const U* { return find() ? part(find()) : nullptr; },
                       [=, *this](const QString& label, const std::function<void(U&)>& change) {
                           modify(label, [&](T& whole) {
                               if (U* found = part(&whole)) change(*found);
                           });
                       }};
    }

    template <class U, class Owner>
    Lens<U> member(U Owner::*member) const {
        return into([member](auto* whole) { return &(whole->*member); });
    }

    void set(const Field& field, const T& value) const {
        modify(Tr::tr("Change %1").arg(Tr::tr(field.label).toLower()), [&](T& stored) { stored = value; });
    }
};

/// Editors made from field tables. Each is named after its field's key.
class Form : public QWidget {
public:
    explicit Form(Workspace& workspace);

    /// One row for each field that `wanted` lets through.
    template <class T, class Table = T>
    void addFields(const Lens<T>& lens, const std::function<bool(const Field&)>& wanted = isNormal) {
        Table::table([&](auto member, const Field& field) {
            if constexpr (requires { add(lens.member(member), field); })
                if (wanted(field)) add(lens.member(member), field);
        });
    }

    void addHeading(const QString& text);

    void addRow(QWidget* widget) { m_layout->addRow(widget); }

    /// Shows the project's present values.
    void refresh();

    /// Whose clips an Edit::Clip field offers.
    void offerClipsOf(const ModelRef& model) { m_clipSource = model; }

    static bool isNormal(const Field& field) { return field.edit != Edit::Hidden && field.edit != Edit::Advanced; }

private:
    void add(const Lens<bool>& lens, const Field& field);
    void add(const Lens<int>& lens, const Field& field);
    void add(const Lens<float>& lens, const Field& field);
    void add(const Lens<QVector3D>& lens, const Field& field);
    void add(const Lens<QString>& lens, const Field& field);
    void add(const Lens<QColor>& lens, const Field& field);
    void add(const Lens<ModelRef>& lens, const Field& field);
    void add(const Lens<AssetId>& lens, const Field& field);
    void add(const Lens<CollegeId>& lens, const Field& field);
    void add(const Lens<QList<Book>>& lens, const Field& field);
    void add(const Lens<QList<PatrolPoint>>& lens, const Field& field);
    void add(const Lens<QList<QVector3D>>& lens, const Field& field);
    template <class E>
    requires std::is_enum_v<E>

    void add(const Lens<E>& lens, const Field& field) {
        QList<std::pair<QString, E>> options;
        for (const Choice& choice : choices(E())) options.append({Tr::tr(choice.label), E(options.size())});
        addChoice(lens, field, options);
    }

    template <class T>
    void addChoice(const Lens<T>& lens, const Field& field, const QList<std::pair<QString, T>>& options) {
        QStringList labels;
        for (const auto& option : options) labels << option.first;
        addCombo(
            field, labels,
            [=] {
                const auto found = lens.find()
                                       ? std::ranges::find(options, *lens.find(), &std::pair<QString, T>::second)
                                       : options.end();
                return found == options.end() ? -1 : int(found - options.begin());
            },
            [=](int index) { lens.set(field, options[index].second); });
    }

    void addCombo(const Field& field, const QStringList& labels, const std::function<int()>& current,
                  const std::function<void(int)>& choose);
    template <class T>
    QWidget* numberBox(const Lens<T>& lens, const Field& field, bool withUnit);
    QWidget* vectorBoxes(const Lens<QVector3D>& lens, const Field& field);
    template <class T>
    QWidget* withRemoveButton(QWidget* editor, const Lens<QList<T>>& list, qsizetype index);
    template <class T>
    void watch(const Lens<T>& lens, QWidget* editor, const std::type_identity_t<std::function<void(const T&)>>& show);
    void addRow(const Field& field, QWidget* editor, bool unitInLabel = false);

    Workspace& m_workspace;
    QFormLayout* m_layout;
    ModelRef m_clipSource;
    std::vector<std::function<void()>> m_refreshers;
};

} // namespace quad
