#pragma once

#include <QDir>
#include <QFile>
#include <QTemporaryDir>

namespace gridworld::testing {

/// An empty folder that is the current directory for as long as it lives.
class Scratch {
public:
    Scratch() { QDir::setCurrent(m_folder.path()); }
    ~Scratch() { QDir::setCurrent(m_previous); }

private:
    QString m_previous = QDir::currentPath();
    QTemporaryDir m_folder;
};

/// Empty if there is no such file.
inline QByteArray readFile(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

inline void writeFile(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size()) {
        qFatal("can't write %s", qPrintable(path));
    }
}

}  // namespace gridworld::testing
