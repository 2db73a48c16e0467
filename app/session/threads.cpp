#include "session/threads.h"

#include <QThread>

namespace gridworld::app {

void releaseThread(QThread* thread, std::chrono::milliseconds timeout) {
    QObject::connect(thread, &QThread::finished, thread, &QObject::deleteLater);
    if (thread->wait(QDeadlineTimer(timeout))) {
        delete thread;
    } else {
        thread->setPriority(QThread::IdlePriority);
    }
}

}  // namespace gridworld::app
