#pragma once

#include "runtime/base/Progress.h"

#include <QCommandLineParser>
#include <QJsonArray>
#include <QJsonObject>
#include <QVector3D>

namespace quad {

/// What a command has to say, for scripts and for people.
struct Report {
    QJsonObject json;
    QStringList lines;
    QStringList warnings;
    QString failure; ///< If set, the report is still printed, but the exit status is 1.
};

/// Thrown for a mistake in the command line itself; the exit status is 2.
struct UsageError {
    QString message;
};

class Arguments {
public:
    explicit Arguments(const QCommandLineParser& parser) : m_parser(parser) {}

    QString operand() const { return m_parser.positionalArguments().first(); }

    QStringList furtherOperands() const { return m_parser.positionalArguments().mid(1); }

    bool has(const QString& option) const { return m_parser.isSet(option); }

    QString text(const QString& option) const;

    QStringList texts(const QString& option) const { return m_parser.values(option); }

    double number(const QString& option, double min, double max) const;
    int whole(const QString& option, int min, int max) const;
    /// The place of the option's value among `names`; `fallback` if it is not given.
    int choice(const QString& option, const QStringList& names, int fallback) const;

private:
    const QCommandLineParser& m_parser;
};

struct Command {
    QString name;
    QString operand;
    QString summary;
    QList<QCommandLineOption> options;
    /// May refuse(), or throw an Error or a UsageError.
    Report (*run)(const Arguments&, Progress&);
    QString further; ///< If set, one or more of these follow the operand.

    QString operands() const { return further.isEmpty() ? operand : operand + ' ' + further + u'…'; }
};

Command newCommand();
Command exportCommand();
Command playerCommand();
Command courseCommand();
Command checkCommand();
Command schemaCommand();
Command simulateCommand();
Command inspectCommand();
Command compressCommand();
Command bakeCommand();
Command pathCommand();
Command crowdCommand();
Command placesCommand();
Command importMapCommand();
Command importCourseCommand();
Command routeCommand();
Command questionsCommand();
Command gradesCommand();

/// Floats keep their short form: 0.1, not 0.10000000149.
double jsonNumber(float value);
QJsonArray jsonPoint(QVector3D point);
/// Refuses to let an output replace the file it is made from, or one of another kind.
void checkOutput(const QString& output, const QString& input, const QByteArray& magic);

} // namespace quad
