#pragma once

#include "editor/ui/forms/BookEditors.h"
#include "editor/ui/forms/CourseEditors.h"
#include "editor/ui/forms/FoldingList.h"
#include "editor/ui/forms/ListEditors.h"
#include "editor/ui/forms/SceneEditors.h"
#include "editor/ui/forms/TextEditors.h"
#include "editor/ui/forms/ValueEditors.h"

namespace quad {

// Fills forms from field tables. A field whose type has no addEditor() does not compile.

inline bool isBasicField(const Field& field) {
    return field.edit != Edit::Advanced;
}

inline bool isAdvancedField(const Field& field) {
    return field.edit == Edit::Advanced;
}

/// Its rows are hidden while the struct says that the field does not apply.
template <class T, class Member, class Owner>
void addFieldRows(const FieldRow& row, const Lens<T>& lens, Member Owner::*member) {
    if (isList<Member> && lens.hasPeers()) return;
    const int first = row.form.rowCount();
    addEditor(row, lens.member(member));
    if constexpr (requires { lens.find()->applies(""); })
        row.form.showRowsWhile(first,
                               [lens, key = row.field.key] { return !lens.find() || lens.find()->applies(key); });
}

/// An editor for each field that `wanted` lets through.
template <class T>
void addFields(Form& form, const Lens<T>& lens, const FieldContext& context = {},
               const std::function<bool(const Field&)>& wanted = isBasicField) {
    T::table([&]<class Member, class Row = Field>([[maybe_unused]] Member member, [[maybe_unused]] const Row& field) {
        if constexpr (!std::is_same_v<Row, StoredField>)
            if (wanted(field)) addFieldRows({form, field, context}, lens, member);
    });
}

/// An editor for one field.
template <class T, class Member>
void addField(Form& form, const Lens<T>& lens, Member T::*wanted) {
    T::table([&]([[maybe_unused]] auto member, [[maybe_unused]] const Field& field) {
        if constexpr (std::is_same_v<decltype(member), Member T::*>)
            if (member == wanted) addFieldRows({form, field}, lens, member);
    });
}

/// `summary` gets an item and its number.
template <class T>
FoldingList foldingListOf(const FieldRow& row, const Lens<QList<T>>& lens,
                          const std::type_identity_t<std::function<QString(const T&, const QString&)>>& summary) {
    return {.size = [lens] { return lens.find() ? lens.find()->size() : 0; },
            .summary = [=](qsizetype index) { return summary(lens.find()->at(index), QString::number(index + 1)); },
            .addEditors = [=](qsizetype index) { addFields(row.form, itemOf(lens, index), row.context); },
            .swap =
                [lens](qsizetype from, qsizetype to) {
                    lens.modify(Tr::tr("Reorder"), [&](QList<T>& items) { items.swapItemsAt(from, to); });
                },
            .remove =
                [lens](qsizetype index) {
                    lens.modify(Tr::tr("Remove"), [&](QList<T>& items) { items.removeAt(index); });
                }};
}

} // namespace quad
