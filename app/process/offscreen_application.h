#pragma once

#include <QCoreApplication>

#include <memory>

namespace gridworld::app {

/// Makes the application object of a process that paints but shows nothing. Text in a drawing needs fonts, which Qt
/// loads only in a QGuiApplication.
std::unique_ptr<QCoreApplication> makeOffscreenApplication();

}  // namespace gridworld::app
