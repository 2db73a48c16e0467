#include "files/actor_lines.h"

#include "core/actor_listing.h"
#include "core/exceptions.h"
#include "core/reporting.h"
#include "core/world_access.h"
#include "files/file_limits.h"
#include "files/output_file.h"
#include "reflection/reflection.h"
#include "reflection/value_text.h"
#include "text/class_name.h"
#include "text/names.h"

#include <array>
#include <charconv>

namespace gridworld::host {
namespace {

constexpr qsizetype BLOCK_BYTES = 64 * 1024;

void appendNumber(QByteArray& bytes, int number) {
    std::array<char, 12> digits{};
    const char* const end = std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr;
    bytes.append(digits.data(), end - digits.data());
}

void appendColor(QByteArray& bytes, Color color) {
    // Setting bit 24 makes to_chars() write the leading zeros. The extra digit is then overwritten with '#'.
    std::array<char, 7> code{};
    std::to_chars(code.data(), code.data() + code.size(), color.getRgb() | 0x1000000U, 16);
    code.front() = '#';
    bytes.append(code.data(), code.size());
}

void appendBasics(QByteArray& bytes, const Actor& actor, const QByteArray& typeName, char separator) {
    appendNumber(bytes, actor.getLocation().getRow());
    bytes.append(separator);
    appendNumber(bytes, actor.getLocation().getCol());
    bytes.append(separator).append(typeName).append(separator);
    appendColor(bytes, actor.getColor());
    bytes.append(separator);
    appendNumber(bytes, actor.getDirection());
}

}  // namespace

std::vector<const ActorType*> typesIn(const World& world, const Registry& registry) {
    const detail::WorldState& state = detail::WorldAccess::state(world);
    std::vector<const ActorType*> types(state.actors.classCount());
    for (std::size_t index = 0; index < types.size(); ++index) {
        if (state.actors.countOfClass(static_cast<detail::ClassIndex>(index)) == 0) {
            continue;
        }
        const std::type_info& type = *state.actors.classAt(static_cast<detail::ClassIndex>(index)).type;
        types[index] = registry.findType(type);
        if (types[index] == nullptr) {
            throw Error(QStringLiteral(
                            "the class %1 can't be written to a file until it is registered: registry.add<%1>(\"%1\")")
                            .arg(className(type)));
        }
    }
    return types;
}

void writeActorLines(const World& world, QIODevice& device, const std::vector<const ActorType*>& types, char separator,
                     const LineFinisher& finishLine, const FileObserver& observer, const QByteArray& prefix) {
    std::vector<QByteArray> typeNames(types.size());
    for (std::size_t index = 0; index < types.size(); ++index) {
        if (types[index] != nullptr) {
            typeNames[index] = types[index]->getName().toUtf8();
        }
    }

    reportProgress(observer, 0);
    QByteArray block;
    double written = 0;
    for (const Actor* actor : detail::listActors(detail::WorldAccess::state(world))) {
        const QByteArray& typeName = typeNames[detail::classIndexOf(*actor)];
        try {
            const qsizetype start = block.size();
            block.append(prefix);
            appendBasics(block, *actor, typeName, separator);
            finishLine(*actor, block);
            checkLineLength(block.size() - start);
        } catch (...) {
            throw Error(
                QStringLiteral("the %1 at %2 can't be saved: %3")
                    .arg(QString::fromUtf8(typeName), actor->getLocation().toString(), describeCurrentException()));
        }
        block.append('\n');
        ++written;
        if (block.size() >= BLOCK_BYTES) {
            writeAll(device, block);
            block.resize(0);
            reportProgress(observer, written / world.getActorCount());
        }
    }
    writeAll(device, block);
    reportProgress(observer, 1);
}

std::vector<SavedProperty> savedPropertiesOf(const ActorType& type) {
    std::vector<SavedProperty> saved;
    for (const QMetaProperty& property : propertiesOf(metaObjectOf(type))) {
        if (isSaved(property)) {
            saved.push_back({property, QString::fromUtf8(property.name()), isTextual(kindOf(property.metaType()))});
        }
    }
    return saved;
}

}  // namespace gridworld::host
