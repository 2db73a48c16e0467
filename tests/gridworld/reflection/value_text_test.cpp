#include "reflection/value_text.h"

#include "hoarder.h"
#include "reflection/reflection.h"
#include "support/testing.h"
#include "text/numbers.h"
#include "text/quoting.h"

#include <gridworld/world.h>

#include <limits>

using namespace gridworld;
using namespace gridworld::host;
using gridworld::testing::Hoarder;

namespace {

enum class Wide : quint64 { Top = std::numeric_limits<std::uint64_t>::max() };
enum class Narrow : std::int8_t { Bottom = -128 };
enum Plain { First, Second };

template <class T>
void addValue(const char* text, const T& value) {
    QTest::addRow("%s %s", QMetaType::fromType<T>().name(), text) << QVariant::fromValue(value) << QString(text);
}

template <class T>
void addRefusal(const char* text, const char* expected) {
    QTest::addRow("%s %s", QMetaType::fromType<T>().name(), text)
        << QVariant::fromValue(T()) << QString(text) << QString(expected);
}

template <class T>
T parsed(QStringView text) {
    return parseValue(text, QMetaType::fromType<T>()).template value<T>();
}

QMetaProperty hoarderProperty(const char* name) {
    return Hoarder::staticMetaObject.property(Hoarder::staticMetaObject.indexOfProperty(name));
}

}  // namespace

namespace {

/// The handle that a new world gives to the @p number-th actor that asks for one.
ActorHandle handleNumber(int number) {
    World world;
    ActorHandle handle;
    for (int count = 0; count < number; ++count) {
        handle = world.add<Actor>({0, 0}).getHandle();
    }
    return handle;
}

}  // namespace

class ValueTextTest : public QObject {
    Q_OBJECT

private slots:
    void everyKindHasOneText_data() {
        QTest::addColumn<QVariant>("value");
        QTest::addColumn<QString>("text");
        addValue("true", true);
        addValue("-128", static_cast<signed char>(-128));
        addValue("255", static_cast<unsigned char>(255));
        addValue("-32768", std::numeric_limits<short>::min());
        addValue("-2147483648", std::numeric_limits<int>::min());
        addValue("-7", -7L);
        addValue("-9223372036854775808", std::numeric_limits<qint64>::min());
        addValue("18446744073709551615", std::numeric_limits<std::uint64_t>::max());
        addValue("0.30000000000000004", 0.1 + 0.2);
        addValue("-0", -0.0);
        addValue("5e-324", std::numeric_limits<double>::denorm_min());
        addValue("1.7976931348623157e+308", std::numeric_limits<double>::max());
        addValue("-inf", -std::numeric_limits<double>::infinity());
        addValue("0.1", 0.1F);
        addValue("3.4028235e+38", std::numeric_limits<float>::max());
        addValue(" a, \"b\" ", QString(" a, \"b\" "));
        addValue("Ærø", std::string("Ærø"));
        addValue(" ", ' ');
        addValue("é", '\xe9');
        addValue("雪", QChar(u'雪'));
        addValue("VeryCross", Hoarder::Mood::VeryCross);
        addValue("Low", Hoarder::Mood::Low);
        addValue("-5", static_cast<Hoarder::Mood>(-5));
        addValue("200", Hoarder::Phase::Adult);
        addValue("18446744073709551615", Wide::Top);
        addValue("-128", Narrow::Bottom);
        addValue("1", Second);
        addValue("#00ff0a", Color(0, 255, 10));
        addValue("(-3, 4)", Location(-3, 4));
        addValue("none", ActorHandle());
        addValue("@7", handleNumber(7));
        addValue("[]", QList<int>());
        addValue("[1, -2]", std::vector<int>{1, -2});
        addValue("[true, false]", QList<bool>{true, false});
        addValue("[false, true]", std::vector<bool>{false, true});
        addValue("[0.5, inf]", QList<double>{0.5, std::numeric_limits<double>::infinity()});
        addValue(R"(["", "a, [b]"])", QStringList{"", "a, [b]"});
        addValue(R"(["x"])", std::vector<std::string>{"x"});
        addValue(R"([",", " "])", std::vector<char>{',', ' '});
        addValue("[Calm, Low]", QList<Hoarder::Mood>{Hoarder::Mood::Calm, Hoarder::Mood::Low});
        addValue("[(0, -1)]", LocationList{{0, -1}});
        addValue("[#ff0000]", QList<Color>{Color::RED});
        addValue("[(1, 2), (3, 4)]", std::vector<Location>{{1, 2}, {3, 4}});
        addValue("[@1, none]", QList<ActorHandle>{handleNumber(1), {}});
        addValue("[[1, 2], [], [3]]", std::vector<std::vector<int>>{{1, 2}, {}, {3}});
    }

    void everyKindHasOneText() {
        QFETCH(const QVariant, value);
        QFETCH(const QString, text);
        QCOMPARE(formatValue(value), text);
        const QVariant back = parseValue(text, value.metaType());
        QCOMPARE(back.metaType(), value.metaType());
        QCOMPARE(back, value);
        QCOMPARE(formatValue(back), text);
    }

    void takesWhatPeopleType() {
        QCOMPARE(parsed<bool>(u" YES "), true);
        QCOMPARE(parsed<int>(u" +3.0"), 3);
        QCOMPARE(parsed<Hoarder::Mood>(u"very cross"), Hoarder::Mood::VeryCross);
        QCOMPARE(parsed<Location>(u"3,4"), Location(3, 4));
        QCOMPARE(parsed<QStringList>(u"a, b c"), QStringList({"a", "b c"}));
        QVERIFY(qIsNaN(parsed<double>(formatValue(qQNaN()))));
        QCOMPARE(parseDirection(u"north-west"), Location::NORTHWEST);
        QCOMPARE(parseFraction(u"0.7%"), 0.007);
        QCOMPARE(parseFraction(u"1 in 8"), 0.125);
        QVERIFY(!parseFraction(u"1/0"));
    }

    void refusesAndSaysWhatIsAllowed_data() {
        QTest::addColumn<QVariant>("example");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        addRefusal<bool>("maybe", "true or false");
        addRefusal<int>("", "a whole number");
        addRefusal<int>("2.5", "a whole number");
        addRefusal<int>("1,000", "a whole number");
        addRefusal<int>("2147483648", "-2147483648 to 2147483647");
        addRefusal<unsigned>("-1", "0 to 4294967295");
        addRefusal<quint64>("18446744073709551616", "0 to 18446744073709551615");
        addRefusal<double>("1,000", "a number");
        addRefusal<double>("1e999", "a number");
        addRefusal<float>("1e39", "a number");
        addRefusal<char>("ab", "a single letter");
        addRefusal<char>("雪", "a single letter");
        addRefusal<Hoarder::Mood>("Happy", "Calm, VeryCross or Low");
        addRefusal<Hoarder::Mood>("4294967296", "Calm, VeryCross or Low");
        addRefusal<Hoarder::Phase>("256", "0 to 255");
        addRefusal<Color>("#ff00", "a colour");
        addRefusal<Location>("(1, 2, 3)", "a location");
        addRefusal<ActorHandle>("7", "a handle");
        addRefusal<ActorHandle>("", "a handle");
        addRefusal<QList<int>>("[1, x]", "a whole number");
        addRefusal<QStringList>(R"(["a" b])", "a list");
        addRefusal<QStringList>("[\"a]", "closing double quote");
        addRefusal<QList<Hoarder::Phase>>("[200]", "can't be given as text");
        addRefusal<QByteArray>("a", "can't be given as text");
    }

    void refusesAndSaysWhatIsAllowed() {
        QFETCH(const QVariant, example);
        QFETCH(const QString, text);
        QFETCH(const QString, expected);
        VERIFY_CONTAINS(errorOf([&] { parseValue(text, example.metaType()); }), expected);
    }

    void quotesEveryCodeUnit() {
        QString all;
        for (int code = 0xffff; code >= 0; --code) {
            all.append(QChar(code));
        }
        const QString line = QString::fromUtf8(quoteText(all).toUtf8()) + " rest";
        QVERIFY(!line.contains(u'\n') && !line.contains(u'\r'));
        QStringView rest = line;
        QVERIFY(takeQuotedText(rest) == all);
        QCOMPARE(rest, u" rest");
    }

    void refusesBadEscapes() {
        for (const char* escape : {"x", "u12", "u+123", "u0x12", "u 123", ""}) {
            const QString line = QString("\"\\") + escape;
            QStringView rest = line;
            VERIFY_CONTAINS(errorOf([&] { takeQuotedText(rest); }), "a backslash can't be followed by");
        }
    }

    void propertiesAreWrittenThroughText() {
        Hoarder hoarder;
        writeProperty(hoarder, hoarderProperty("direction"), u"SW");
        writeProperty(hoarder, hoarderProperty("phase"), u"200");
        writeProperty(hoarder, hoarderProperty("words"), u"a, b");
        QCOMPARE(hoarder.getDirection(), Location::SOUTHWEST);
        QCOMPARE(hoarder.phase, Hoarder::Phase::Adult);
        QCOMPARE(readProperty(hoarder, hoarderProperty("wordCount")), "2");
        QCOMPARE(errorOf([&] { writeProperty(hoarder, hoarderProperty("wordCount"), u"1"); }),
                 "wordCount can't be changed");
        QCOMPARE(errorOf([&] { writeProperty(hoarder, hoarderProperty("real"), u"x"); }), "real: 'x' is not a number");
    }
};

GRIDWORLD_SUITE(ValueTextTest, QCoreApplication)
#include "value_text_test.moc"
