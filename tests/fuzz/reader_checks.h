#pragma once

#include <QByteArray>
#include <QString>

// What must hold for any bytes at all. A reader either refuses them with one line that says where, or gives a
// world that is written and read back unchanged. Each function returns what went wrong, or nothing.
namespace gridworld::testing {

QString checkWorldReader(const QByteArray& bytes);
QString checkTableReader(const QByteArray& bytes);

/// Runs @p check for libFuzzer, and aborts if it finds a fault.
int fuzz(QString (*check)(const QByteArray&), const unsigned char* data, std::size_t size);

}  // namespace gridworld::testing
