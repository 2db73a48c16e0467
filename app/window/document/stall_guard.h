#pragma once

#include "window/document/document.h"

#include <QPointer>

class QMessageBox;

namespace gridworld::app {

/// Warns the user when an act, a hook or other code doesn't return, and offers to save the last good state or go back
/// to it.
class StallGuard : public QObject {
    Q_OBJECT

public:
    StallGuard(Simulation& simulation, Document& document, QWidget& window);

private:
    void warn();

    Simulation& m_simulation;
    Document& m_document;
    QWidget& m_window;
    QPointer<QMessageBox> m_warning;
};

}  // namespace gridworld::app
