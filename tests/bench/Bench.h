#pragma once

#include <QElapsedTimer>
#include <QEventLoop>
#include <QTimer>

#include <algorithm>
#include <cstdio>
#include <functional>
#include <vector>

namespace quad {

// Each benchmark prints ratios against a baseline measured in the same run. docs/performance.md has the methods.
void benchBake();
void benchMoving();
void benchPaths();
void benchCrowd();
void benchDrawing();
void benchLoading();
void benchIdle();
void benchEditing();
void benchPlayer();
void benchCampus();
void benchMaps();
void benchMemory();
void benchPdf();
void benchScale();
void benchMonkey();
void benchGrades();
void benchBanks();
void benchFormulas();
void benchCourses();

inline double secondsFor(const std::function<void()>& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return double(timer.nsecsElapsed()) / 1e9;
}

inline void waitFor(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

inline double medianOf(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

/// The median time of each piece of work. They take turns, so that a change in the machine's load hits all alike.
inline std::vector<double> race(int rounds, const std::vector<std::function<void()>>& works) {
    std::vector<std::vector<double>> times(works.size());
    for (int round = 0; round < rounds; ++round)
        for (size_t i = 0; i < works.size(); ++i) times[i].push_back(secondsFor(works[i]));
    std::vector<double> medians(works.size());
    std::ranges::transform(times, medians.begin(), medianOf);
    return medians;
}

/// A line of /proc/self/status, such as "VmRSS", after returning free memory to the system. 0 where there is none.
double memoryMegabytes(const char* field);
void resetPeakMemory();

} // namespace quad
