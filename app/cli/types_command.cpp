#include "cli/command.h"
#include "cli/console.h"
#include "options/usage.h"
#include "reflection/reflection.h"
#include "text/names.h"

// `gridworld-cli types` lists what is in the registry.
namespace gridworld::cli {
namespace {

/// The properties that @p type has in addition to Actor's. An actor table can have them as extra columns.
QStringList ownProperties(const ActorType& type) {
    QStringList names;
    for (const QMetaProperty& property : host::propertiesOf(host::metaObjectOf(type))) {
        names << property.name();
    }
    return names.mid(Actor::staticMetaObject.propertyCount());
}

QString listTypes(const Registry& registry) {
    std::vector<QStringList> rows;
    for (const ActorType& type : registry.getTypes()) {
        rows.push_back({type.getName(), type.getDescription()});
        if (!type.getAliases().isEmpty()) {
            rows.push_back({"", "also called: " + type.getAliases().join(u", ")});
        }
        if (const QStringList properties = ownProperties(type); !properties.isEmpty()) {
            rows.push_back({"", "properties: " + properties.join(u", ")});
        }
    }
    return formatColumns(rows);
}

QString listScenarios(const Registry& registry) {
    std::vector<QStringList> rows;
    for (const Scenario& scenario : registry.getScenarios()) {
        QString grid = QStringLiteral("%1 by %2").arg(scenario.rows).arg(scenario.cols);
        if (scenario.gridKind != GridKind::bounded().name) {
            grid += u' ' + scenario.gridKind;
        }
        rows.push_back({scenario.name, grid, scenario.description});
    }
    return formatColumns(rows);
}

QString describeValues(const AnyParameter& parameter) {
    const Range range = parameter.getRange();
    QString text;
    if (parameter.getKind() == ParameterKind::Choice) {
        text = host::listOf(parameter.getChoices(), u"or");
    } else {
        text = parameter.format(range.minimum) + " to " + parameter.format(range.maximum);
    }
    text += "; default " + parameter.format(parameter.getDefaultNumber());
    if (parameter.getScope() == ParameterScope::World) {
        text += "; the same for all sides";
    }
    return text;
}

QString listParameters(const Registry& registry) {
    std::vector<QStringList> rows;
    for (const AnyParameter& parameter : registry.getParameters()) {
        rows.push_back({parameter.getName(), parameter.getDescription()});
        rows.push_back({"", describeValues(parameter)});
    }
    return formatColumns(rows);
}

/// A row for each of @p entries, which are measures or distributions.
std::vector<QStringList> describedNamesOf(const auto& entries) {
    std::vector<QStringList> rows;
    rows.reserve(entries.size());
    for (const auto& entry : entries) {
        rows.push_back({entry.name, entry.description});
    }
    return rows;
}

QString listMeasureNames(const Registry& registry) {
    std::vector<QStringList> rows = describedNamesOf(registry.getMeasures());
    for (const AnyWorldVariable& variable : registry.getVariables()) {
        rows.push_back({variable.getName(), variable.getDescription()});
    }
    rows.push_back({"count.TYPE", "The number of actors of that type."});
    return formatColumns(rows);
}

template <class Declaration>
QString listDeclarations(const EntryList<Declaration>& declarations) {
    std::vector<QStringList> rows;
    rows.reserve(declarations.size());
    for (const Declaration& declared : declarations) {
        rows.push_back({declared.getName(), declared.getDescription()});
    }
    return formatColumns(rows);
}

QString listGroundKinds(const Registry& registry) {
    std::vector<QStringList> rows;
    for (const GroundKind& kind : registry.getGroundKinds()) {
        rows.push_back({QString(QLatin1Char(kind.getSymbol())), kind.getName(), kind.getDescription()});
    }
    return formatColumns(rows);
}

void addTypesOptions(app::OptionParser& /*parser*/) {}

ExitStatus executeTypes(const QCommandLineParser& parser, const Registry& registry) {
    if (!parser.positionalArguments().isEmpty()) {
        throw app::UsageError("types takes no arguments, so leave out " +
                              host::quoted(parser.positionalArguments().first()));
    }
    print("Types, for --populate and tables:\n" + listTypes(registry) + "\nScenarios, for --scenario:\n" +
          listScenarios(registry) + "\nParameters, for --set and --vary:\n" + listParameters(registry) +
          "\nMeasures, for --measure:\n" + listMeasureNames(registry) +
          "\nDistributions, for the window's histogram:\n" +
          formatColumns(describedNamesOf(registry.getDistributions())) + "\nLayers:\n" +
          listDeclarations(registry.getLayers()) + "\nPhases:\n" + listDeclarations(registry.getPhases()) +
          "\nGround, for text maps:\n" + listGroundKinds(registry));
    return ExitStatus::Success;
}

}  // namespace

Command typesCommand() {
    return {"types",
            "[options]",
            "List the types of actor, the scenarios, the parameters and the measures.",
            "  gridworld-cli types\n",
            addTypesOptions,
            executeTypes};
}

}  // namespace gridworld::cli
