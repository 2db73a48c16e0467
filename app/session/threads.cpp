#include "session/threads.h"

#include <QThread>

namespace gridworld::app {

void releaseThread(QThread* thread, std::chrono::milliseconds patience) {
    QObject::connect(thread, &QThread::finished, thread, &QObject::deleteLater);
    if (thread->wait(QDeadlineTimer(patience))) {
        delete thread;
    } else {
        thread->setPriority(QThread::IdlePriority);
    }
}

}  // namespace gridworld::app
