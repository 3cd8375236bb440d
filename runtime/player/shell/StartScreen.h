#pragma once

#include "runtime/package/Courses.h"
#include "runtime/widgets/JobMeter.h"

#include <QLineEdit>
#include <QVBoxLayout>

namespace quad {

/// The player's window until a course is open: recent courses, a file, or a web address.
class StartScreen : public QWidget {
public:
    StartScreen(Courses courses, std::function<void(const OpenedCourse&)> opened);

    /// In the background, with progress. Gives the newest copy of the course; a failure is shown here.
    void open(const QString& source);

    /// Also told of a failure.
    std::function<void(const Error&)> failed;

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addRecent(QVBoxLayout& layout);
    void chooseFile();
    void openTyped();

    Courses m_courses;
    std::function<void(const OpenedCourse&)> m_opened;
    QWidget* m_choices = new QWidget;
    QLineEdit* m_address = new QLineEdit;
    QLabel* m_problem;
    JobMeter* m_meter = new JobMeter;
};

} // namespace quad
