#pragma once

#include "window/document/document.h"

#include <QPointer>

class QMessageBox;

namespace gridworld::app {

/// Tells the user of an act, a hook or other code that doesn't return, and offers the last good state.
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
