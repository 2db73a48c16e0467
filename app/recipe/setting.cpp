#include "recipe/setting.h"

#include "options/usage.h"
#include "text/names.h"

#include <QSet>

#include <algorithm>

namespace gridworld::app {

ParameterKey ParameterKey::parse(QStringView text, const Registry& registry) {
    const qsizetype at = text.indexOf(u'@');
    const QStringView parameterName = at < 0 ? text : text.first(at);
    const AnyParameter* const parameter =
        withUsageErrors([&] { return &registry.getParameter(parameterName.trimmed()); });
    if (at < 0) {
        return {parameter->getName()};
    }
    if (parameter->getScope() == ParameterScope::World) {
        throw UsageError(parameter->getName() + " holds for the whole world, so one side can't override it");
    }
    const std::optional<Color> side = Color::parse(text.sliced(at + 1));
    if (!side) {
        throw UsageError(QStringLiteral("the side after %1@ must be a colour, such as red or #ff0000, not %2")
                             .arg(parameter->getName(), host::quoted(text.sliced(at + 1))));
    }
    return {parameter->getName(), side};
}

QString ParameterKey::toString() const {
    if (!side) {
        return name;
    }
    const QString word = side->getName();
    if (word.contains(u' ')) {
        return name + u'@' + side->toString();
    }
    return name + u'@' + word;
}

Setting Setting::parse(QStringView text, const Registry& registry) {
    const qsizetype equals = text.indexOf(u'=');
    if (equals < 0) {
        throw UsageError("--set takes NAME=VALUE or NAME@COLOUR=VALUE, not " + host::quoted(text));
    }
    const ParameterKey key = ParameterKey::parse(text.first(equals), registry);
    return {key, withUsageErrors([&] { return registry.getParameter(key.name).parse(text.sliced(equals + 1)); })};
}

QString Setting::toString(const Registry& registry) const {
    return key.toString() + u'=' + registry.getParameter(key.name).format(number);
}

std::vector<Setting> settingsOf(const Parameters& values, const Registry& registry, const Scenario* scenario) {
    Parameters defaults;
    if (scenario != nullptr && scenario->setRules) {
        scenario->setRules(defaults);
    }
    std::vector<Setting> settings;
    for (const AnyParameter& parameter : registry.getParameters()) {
        if (values.getNumber(parameter) != defaults.getNumber(parameter)) {
            settings.push_back({{parameter.getName()}, values.getNumber(parameter)});
        }
        for (const auto& [side, number] : values.getOverrides(parameter)) {
            settings.push_back({{parameter.getName(), side}, number});
        }
    }
    return settings;
}

std::vector<Setting> unusedOverrides(std::vector<Setting> settings, const World& world) {
    std::erase_if(settings, [&](const Setting& one) { return !one.key.side || world.countOfSide(*one.key.side) > 0; });
    if (!settings.empty()) {
        QSet<quint32> colors;
        for (const Actor* actor : world.getActors()) {
            colors.insert(actor->getColor().getRgb());
        }
        std::erase_if(settings, [&](const Setting& one) { return colors.contains(one.key.side->getRgb()); });
    }
    return settings;
}

}  // namespace gridworld::app
