#pragma once

#include "resources/generators/sample/Facts.h"
#include "resources/generators/sample/Sketch.h"

namespace quad {

/// What stands beside the plan.
struct Panel {
    QString heading, text;
    QColor colour = hue::accent;
};

/// A stretch of film with one caption.
struct Shot {
    double seconds = 0;
    QString caption;
    /// Draws the plan at a share of the shot, from 0 to 1.
    std::function<Panel(Sketch&, double)> draw;
};

struct Film {
    QString title, file, captionFile; ///< The files' suffixes choose their formats.
    std::vector<Shot> shots;
};

std::vector<Film> courseFilms(const Hall& hall);
/// Needs ffmpeg.
void writeFilm(const Hall& hall, const Facts& facts, const Film& film, const QString& folder);

} // namespace quad
