#pragma once

#include <QWidget>

class QToolButton;

namespace gridworld::app {

/// A heading that shows or hides the widget under it when it is clicked.
class FoldingSection : public QWidget {
    Q_OBJECT

public:
    /// The section owns @p content, and starts folded.
    FoldingSection(const QString& title, QWidget* content);

    void setOpen(bool isOpen);

private:
    QToolButton* m_heading;
};

}  // namespace gridworld::app
