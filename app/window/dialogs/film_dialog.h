#pragma once

#include "film/film_plan.h"
#include "session/report.h"

#include <QDialog>

class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QSpinBox;

namespace gridworld::app {

/// Asks what a film is to show, and in which format, size and length.
class FilmDialog : public QDialog {
    Q_OBJECT

public:
    FilmDialog(const Status& status, QWidget* parent);

    std::int64_t firstStep() const;
    /// It may be later than the last step that has been run.
    std::int64_t lastStep() const;
    /// If not, the film shows only the cells in view.
    bool showsWholeMap() const;
    /// The format, size, length and title. The rest is left to the caller.
    FilmPlan plan() const;

private:
    void showFormat();
    void proposeLength();

    QLineEdit* m_title;
    QDoubleSpinBox* m_first;
    QDoubleSpinBox* m_last;
    QComboBox* m_area;
    QComboBox* m_format;
    QSpinBox* m_width;
    QSpinBox* m_height;
    QSpinBox* m_seconds;
    QLabel* m_note;
    QPushButton* m_accept = nullptr;
    bool m_isLengthChosen = false;
};

}  // namespace gridworld::app
