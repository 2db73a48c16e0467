#pragma once

#include <QDir>
#include <QFile>
#include <QTemporaryDir>

namespace gridworld::testing {

/// Makes an empty temporary folder the current directory, until this object is destroyed.
class Scratch {
public:
    Scratch() { QDir::setCurrent(m_folder.path()); }
    ~Scratch() { QDir::setCurrent(m_previous); }

private:
    QString m_previous = QDir::currentPath();
    QTemporaryDir m_folder;
};

/// Returns the file's contents, or an empty array if it can't be opened.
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
