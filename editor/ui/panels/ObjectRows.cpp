#include "editor/ui/panels/ObjectRows.h"

#include "editor/document/Edits.h"
#include "editor/ui/shell/Theme.h"

namespace quad {

void ObjectRows::sync() {
    const QList<ObjectPtr> before =
        std::exchange(m_objects, m_document.scene() ? m_document.scene()->objects : QList<ObjectPtr>());
    const auto sameRow = [&](const ObjectPtr& a, const ObjectPtr& b) {
        return a.isSame(b) || (a.id() == b.id() && a->group == b->group && (m_filter.isEmpty() || a->name == b->name));
    };
    if (before.constData() != m_objects.constData() && !std::ranges::equal(before, std::as_const(m_objects), sameRow))
        rebuild();
}

void ObjectRows::setFilter(const QString& text) {
    m_filter = text.trimmed();
    rebuild();
}

QString ObjectRows::nameOf(const Object& object) const {
    const College* college = object.as<Anchor>() ? m_document.project().collegeAt(object.id) : nullptr;
    return college ? college->name : object.title();
}

void ObjectRows::rebuild() {
    beginResetModel();
    m_rows.clear();
    m_rowOf.clear();
    // What students use comes before groups, and those before the scenery.
    std::vector<qsizetype> used, scenery;
    std::map<QString, std::vector<qsizetype>> groups;
    for (qsizetype i = 0; i < m_objects.size(); ++i) {
        const Object& object = *m_objects.at(i);
        const auto matches = [&](const QString& text) { return text.contains(m_filter, Qt::CaseInsensitive); };
        if (m_filter.isEmpty() || matches(nameOf(object)) || matches(object.group) || matches(object.kindLabel()))
            (!object.group.isEmpty()                      ? groups[object.group]
             : object.as<Prop>() || object.name.isEmpty() ? scenery
                                                          : used)
                .push_back(i);
    }
    const auto list = [&](const std::vector<qsizetype>& objects) {
        for (const qsizetype i : objects) {
            m_rowOf[m_objects.at(i).id()] = int(m_rows.size());
            m_rows.push_back({i, false});
        }
    };
    list(used);
    for (const auto& [name, members] : groups) {
        m_rows.push_back({members.front(), true});
        list(members);
    }
    list(scenery);
    endResetModel();
}

QList<ObjectId> ObjectRows::objectsAt(int row) const {
    const QList<ObjectId> first{m_objects.at(m_rows[size_t(row)].object).id()};
    return m_rows[size_t(row)].group ? withGroups(*m_document.scene(), first) : first;
}

QVariant ObjectRows::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || m_rows[size_t(index.row())].object >= m_objects.size()) return {};
    const Row row = m_rows[size_t(index.row())];
    const Object& object = *m_objects.at(row.object);
    // A group's members follow its row.
    const auto wholly = [&](bool Object::*flag) {
        for (size_t i = size_t(index.row()) + 1; row.group && i < m_rows.size() && m_rows[i].object < m_objects.size();
             ++i) {
            const Object& member = *m_objects.at(m_rows[i].object);
            if (member.group != object.group) break;
            if (!(member.*flag)) return false;
        }
        return object.*flag;
    };
    switch (role) {
    case Qt::DisplayRole: return row.group ? object.group : nameOf(object);
    case Qt::EditRole: return row.group ? object.group : object.as<Anchor>() ? nameOf(object) : object.name;
    // Each kind's icon is named after its key.
    case Qt::DecorationRole:
        return icon(row.group ? "group" : std::visit([](const auto& kind) { return kind.kind.key; }, object.data));
    case Locked: return wholly(&Object::locked);
    case Hidden: return wholly(&Object::hidden);
    case Member: return !row.group && !object.group.isEmpty();
    default: return {};
    }
}

bool ObjectRows::setData(const QModelIndex& index, const QVariant& value, int role) {
    const QList<ObjectId> objects = objectsAt(index.row());
    const bool group = m_rows[size_t(index.row())].group, on = value.toBool();
    const QString label = role == Locked   ? (on ? Tr::tr("Lock") : Tr::tr("Unlock"))
                          : role == Hidden ? (on ? Tr::tr("Hide") : Tr::tr("Show"))
                                           : Tr::tr("Rename");
    if (role == Qt::EditRole && value.toString().trimmed().isEmpty()) return false;
    m_document.edit(label, [&](Project& project, Selection& selection) {
        changeObjects(project, selection.scene, objects, [&](Object& object) {
            const College* college = project.collegeAt(object.id);
            if (role != Qt::EditRole)
                (role == Locked ? object.locked : object.hidden) = on;
            else
                (group     ? object.group
                 : college ? findById(project.colleges, college->id)->name
                           : object.name) = value.toString();
        });
    });
    return true;
}

} // namespace quad
