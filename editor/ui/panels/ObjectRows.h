#pragma once

#include "editor/document/Document.h"

#include <QAbstractListModel>

namespace quad {

/// The objects of the scene being edited, each group under a row of its own. An edit that only changes objects
/// costs the same however many there are.
class ObjectRows : public QAbstractListModel {
public:
    enum Role { Locked = Qt::UserRole, Hidden, Member };

    explicit ObjectRows(Document& document) : m_document(document) {}

    /// Catches up with the document.
    void sync();
    void setFilter(const QString& text);
    /// For a group's row, its members.
    QList<ObjectId> objectsAt(int row) const;

    int rowOf(ObjectId object) const { return m_rowOf.value(object, -1); }

    int rowCount(const QModelIndex& = {}) const override { return int(m_rows.size()); }

    QVariant data(const QModelIndex& index, int role) const override;

    Qt::ItemFlags flags(const QModelIndex& index) const override {
        return QAbstractListModel::flags(index) | Qt::ItemIsEditable;
    }

    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    struct Row {
        qsizetype object; ///< For a group, its first member.
        bool group;
    };

    void rebuild();
    QString nameOf(const Object& object) const;

    Document& m_document;
    QList<ObjectPtr> m_objects;
    QString m_filter;
    std::vector<Row> m_rows;
    QHash<ObjectId, int> m_rowOf;
};

} // namespace quad
