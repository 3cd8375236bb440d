#pragma once

#include "resources/generators/sample/Hall.h"

#include <QMap>

namespace quad {

/// The numbers and tables of the course, worked out on the hall. Texts ask for them as {name}.
class Facts {
public:
    explicit Facts(const Hall& hall);

    QString fill(QString text) const;

private:
    void addMesh(const Hall& hall);
    void addPaths(const Hall& hall);
    void addSearch(const Hall& hall);
    void addFunnel(const Hall& hall);
    void addPatrol(const Hall& hall);

    void add(const QString& name, double value, int decimals = 0);

    QMap<QString, QString> m_facts;
};

QString figures(double value, int decimals = 1);
/// "f = g + h", rounded so that the sum still holds.
QString scoreInWords(const Scored& scored);

} // namespace quad
