#include "process/offscreen_application.h"

#include <QGuiApplication>

#include <array>
#include <string>

namespace gridworld::app {

std::unique_ptr<QCoreApplication> makeOffscreenApplication() {
    // Qt gets no arguments, because it would treat some of ours, such as --plugin, as its own options.
    static std::string name = "gridworld-cli";
    static std::array<char*, 2> arguments{name.data(), nullptr};
    static int count = 1;

    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    return std::make_unique<QGuiApplication>(count, arguments.data());
}

}  // namespace gridworld::app
