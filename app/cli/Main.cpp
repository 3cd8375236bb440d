#include "app/cli/Command.h"
#include "editor/import/models/ModelReader.h"
#include "runtime/base/Languages.h"
#include "runtime/platform/Process.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QTextStream>

#include <csignal>
#include <cstdio>
#include <future>

namespace quad {
namespace {
enum ExitStatus { Done, BadInput, WrongUsage };

volatile std::sig_atomic_t interrupted = 0;

void print(FILE* stream, const QByteArray& bytes) {
    std::fwrite(bytes.constData(), 1, size_t(bytes.size()), stream);
    std::fflush(stream);
}

void printLine(FILE* stream, const QString& text) {
    print(stream, text.toUtf8() + '\n');
}

QString overview(const QList<Command>& commands) {
    QString text = Tr::tr("Usage: quadrangle COMMAND [options]") + "\n\n";
    for (const Command& command : commands)
        text += "  " + (command.name + ' ' + command.operands()).leftJustified(24) + command.summary + '\n';
    return text + '\n' +
           Tr::tr("Every command takes --help, and --json to print one JSON object. Units are metres; Y is up.");
}

/// Runs the command on another thread, while this one shows its progress and passes on Ctrl+C.
Result<Report> runWatched(const Command& command, const Arguments& arguments) {
    Progress progress;
    for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, [](int) { interrupted = 1; });
    auto outcome = std::async(std::launch::async, [&]() -> Result<Report> {
        try {
            return command.run(arguments, progress);
        } catch (const UsageError&) {
            throw;
        } catch (...) {
            return presentError(arguments.operand());
        }
    });
    qsizetype shown = 0;
    const bool readsInput =
        QCoreApplication::arguments().join(' ').contains(QRegularExpression("--(queries|trips)[ =]-( |$)"));
    while (outcome.wait_for(std::chrono::milliseconds(100)) != std::future_status::ready) {
        // Waiting for standard input cannot be cancelled, and such a command has written nothing that needs tidying.
        if (interrupted && readsInput) std::_Exit(BadInput);
        if (interrupted) progress.cancel();
        if (!errorsGoToTerminal()) continue;
        const QString line = QString("%2 %1%")
                                 .arg(int(progress.state().fraction * 100))
                                 .arg(progress.state().stage)
                                 .leftJustified(shown);
        shown = line.size();
        print(stderr, '\r' + line.toUtf8());
    }
    if (shown) print(stderr, '\r' + QByteArray(shown, ' ') + '\r');
    return outcome.get();
}

int run(const Command& command, QStringList words) {
    QCommandLineParser parser;
    parser.setApplicationDescription(command.summary);
    parser.addOptions(command.options);
    parser.addOptions({{"json", Tr::tr("Prints one JSON object.")}, {{"h", "help"}, Tr::tr("Shows this help.")}});
    const bool json = words.contains("--json");
    const auto fail = [&](const QString& message, ExitStatus status) {
        printLine(stderr, "quadrangle: " + message);
        if (json) print(stdout, QJsonDocument(QJsonObject{{"error", message}}).toJson(QJsonDocument::Compact) + '\n');
        return status;
    };
    const QString usage = Tr::tr("Usage: quadrangle %1 %2 [options]").arg(command.name, command.operands());
    try {
        words.removeAt(1);
        if (!parser.parse(words)) throw UsageError{parser.errorText()};
        if (parser.isSet("help")) {
            printLine(stdout, usage + '\n' + parser.helpText().section('\n', 1).trimmed());
            return Done;
        }
        const QStringList operands = parser.positionalArguments();
        if (operands.value(0).isEmpty() || (operands.size() > 1 && command.further.isEmpty()))
            throw UsageError{Tr::tr("Name one %1.").arg(command.operand)};
        if (!command.further.isEmpty() && (operands.size() < 2 || operands.contains(QString())))
            throw UsageError{Tr::tr("Name at least one %1.").arg(command.further)};
        auto report = runWatched(command, Arguments(parser));
        if (!report) return fail(report.error().message(), BadInput);
        report->json["warnings"] = QJsonArray::fromStringList(report->warnings);
        if (json)
            print(stdout, QJsonDocument(report->json).toJson(QJsonDocument::Compact) + '\n');
        else
            printLine(stdout, report->lines.join('\n'));
        for (const QString& warning : json ? QStringList() : report->warnings)
            printLine(stderr, Tr::tr("Warning: %1").arg(warning));
        if (json && !report->failure.isEmpty()) printLine(stderr, "quadrangle: " + report->failure);
        if (std::ferror(stdout)) return fail(Tr::tr("The output cannot be written."), BadInput);
        return report->failure.isEmpty() ? Done : BadInput;
    } catch (const UsageError& error) {
        return fail(error.message + '\n' + usage, WrongUsage);
    }
}

int convert(const QStringList& words) {
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__) && !defined(QUADRANGLE_FUZZ)
    // A damaged header can make assimp ask for any amount of memory.
    constexpr qint64 mostBytes = qint64(6) << 30;
    limitMemory(mostBytes);
#endif
    print(stdout, convertForParent(words[2], words.mid(3)));
    return Done;
}

int dispatch(const QStringList& words) {
    const QString first = words.value(1);
    if (first == convertCommand && words.size() > 2) return convert(words);
    const QList<Command> commands{newCommand(),       inspectCommand(),     compressCommand(), bakeCommand(),
                                  pathCommand(),      crowdCommand(),       simulateCommand(), checkCommand(),
                                  schemaCommand(),    exportCommand(),      courseCommand(),   questionsCommand(),
                                  gradesCommand(),    playerCommand(),      placesCommand(),   routeCommand(),
                                  importMapCommand(), importCourseCommand()};
    for (const Command& command : commands)
        if (command.name == first) return run(command, words);
    if (first == "--version" || first == "--help" || first == "-h" || first == "help") {
        printLine(stdout, first == "--version" ? "quadrangle " QUADRANGLE_VERSION : overview(commands));
        return Done;
    }
    if (!first.isEmpty()) printLine(stderr, "quadrangle: " + Tr::tr("There is no command “%1”.").arg(first));
    printLine(stderr, overview(commands));
    return WrongUsage;
}
} // namespace
} // namespace quad

int main(int argc, char** argv) {
    quad::prepareProcess();
    const QCoreApplication application(argc, argv);
    // English unless asked, since scripts read what it prints.
    const QLocale numbers;
    quad::applyLanguage(qEnvironmentVariable("QUADRANGLE_LANGUAGE", "en"));
    if (!qEnvironmentVariableIsSet("QUADRANGLE_LANGUAGE")) QLocale::setDefault(numbers);
    return quad::dispatch(QCoreApplication::arguments());
}
