#pragma once

#include <QAbstractItemView>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace quad {

// The small parts that the PDF and video panes share. resources/styles/player.qss gives them their look.

enum class MediaIcon {
    Sidebar,
    Up,
    Down,
    Minus,
    Plus,
    FitWidth,
    FitPage,
    Search,
    Play,
    Pause,
    Sound,
    Muted,
    Captions,
    Transcript,
    FullScreen
};

/// Drawn in code, as the player does without Qt Svg.
QIcon mediaIcon(MediaIcon icon);
/// Shows only the icon; the text is its tip and its accessible name.
QToolButton* mediaButton(MediaIcon icon, const QString& text);
/// Never reads its text as markup.
QLabel* mediaLabel(const QString& text, const char* role = "");
QLineEdit* mediaField(const char* name, const QString& accessibleName);
void dressMediaList(QAbstractItemView* list, const char* name, const QString& accessibleName);

} // namespace quad
