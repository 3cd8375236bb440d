#include "runtime/model/course/Exercise.h"

#include <QRegularExpression>

namespace quad {

QString pictureMarkdown(const QString& words, AssetId picture) {
    static const QRegularExpression markup(R"([\[\]\\*_`<>])");
    return QString("![%1](picture:%2)").arg(QString(words).replace(markup, " ").simplified(), picture.toString());
}

QList<AssetId> picturesIn(const QString& markdown) {
    static const QRegularExpression link(R"(\]\(picture:([0-9a-fA-F]{1,12})\))");
    QList<AssetId> pictures;
    if (markdown.contains(QLatin1String("](picture:")))
        for (const QRegularExpressionMatch& match : link.globalMatch(markdown))
            pictures << AssetId{parseIdValue(match.captured(1)).value_or(0)};
    return pictures;
}

} // namespace quad
