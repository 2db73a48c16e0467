#include "plugins/helpers.h"

#include "process/message.h"
#include "process/offscreen_application.h"

#include <QDir>

namespace gridworld::app {

Helpers::Helpers(Registry builtIn, const World* programsWorld)
    : m_builtIn(std::make_shared<const Registry>(std::move(builtIn))) {
    const auto answer = [base = m_builtIn, programsWorld](const QByteArray& request, const ReplySink& reply,
                                                          const FileObserver& observer) {
        Function function = nullptr;
        QByteArray arguments;
        std::vector<PluginFile> files;
        QString folder;
        unpack(request, function, arguments, files, folder);
        QDir::setCurrent(folder);
        std::unique_ptr<QCoreApplication> application;
        if (QCoreApplication::instance() == nullptr) {
            application = makeOffscreenApplication();
        }
        const Registry registry = app::withPlugins(*base, std::vector<Plugin>(files.begin(), files.end()));
        function({arguments, registry, programsWorld, reply, observer});
    };
    m_server = std::make_shared<const ForkServer>(answer);
}

Helpers Helpers::withPlugins(std::vector<Plugin> plugins) const {
    Helpers other = *this;
    other.m_plugins = std::move(plugins);
    return other;
}

void Helpers::call(Function function, const QByteArray& arguments, const ReplySink& onReply,
                   const FileObserver& observer) const {
    const QByteArray request = pack(function, arguments, filesOf(m_plugins), QDir::currentPath());
    ForkServer::Helper(*m_server).call(request, onReply, observer);
}

QByteArray Helpers::ask(Function function, const QByteArray& arguments, const FileObserver& observer) const {
    QByteArray answer;
    const auto keep = [&](const QByteArray& reply) { answer = reply; };
    call(function, arguments, keep, observer);
    return answer;
}

}  // namespace gridworld::app
