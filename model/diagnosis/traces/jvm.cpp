#include "syntax.h"

namespace assay::scan {

namespace {

bool isJvmLibrary(Text function)
{
    if (skipPrefix(function, "org.")) {
        return startsWithAny(function, {"junit.",          "opentest4j.",
                                        "testng.",         "assertj.",
                                        "hamcrest.",       "mockito.",
                                        "spockframework.", "scalatest.",
                                        "specs2.",         "gradle.",
                                        "codehaus.",       "springframework.",
                                        "hibernate.",      "eclipse.",
                                        "jboss.",          "jetbrains.",
                                        "robolectric.",    "openqa.",
                                        "awaitility.",     "testcontainers.",
                                        "postgresql.",     "h2.",
                                        "sqlite.",         "mariadb.",
                                        "flywaydb.",       "jooq.",
                                        "slf4j.",          "glassfish.",
                                        "easymock.",       "powermock.",
                                        "json.",           "yaml.",
                                        "apache.maven.",   "apache.commons.",
                                        "apache.http.",    "apache.hc.",
                                        "apache.tools.",   "apache.catalina.",
                                        "apache.tomcat.",  "apache.logging.",
                                        "apache.kafka.",   "apache.groovy.",
                                        "apache.ibatis."});
    }
    if (skipPrefix(function, "com.")) {
        return startsWithAny(function, {"sun.", "google.common.", "google.gson.", "google.inject.", "google.protobuf.",
                                        "fasterxml.", "zaxxer.", "mysql.", "mongodb.", "microsoft.sqlserver.",
                                        "amazonaws.", "intellij.", "android.", "github.tomakehurst.", "codeborne."});
    }
    if (skipPrefix(function, "io.")) {
        return startsWithAny(function,
                             {"netty.", "grpc.", "cucumber.", "kotest.", "mockk.", "restassured.", "reactivex.",
                              "quarkus.", "micronaut.", "vertx.", "ktor.", "lettuce.", "qameta."});
    }
    return startsWithAny(function, {"java.",
                                    "javax.",
                                    "jakarta.",
                                    "jdk.",
                                    "sun.",
                                    "junit.",
                                    "kotlin.",
                                    "kotlinx.",
                                    "scala.",
                                    "groovy.",
                                    "clojure.",
                                    "android.",
                                    "androidx.",
                                    "dalvik.",
                                    "akka.",
                                    "sbt.",
                                    "munit.",
                                    "spock.",
                                    "reactor.",
                                    "okhttp3.",
                                    "okio.",
                                    "retrofit2.",
                                    "feign.",
                                    "oracle.",
                                    "redis.",
                                    "liquibase.",
                                    "net.bytebuddy.",
                                    "ch.qos.",
                                    "worker.org.gradle.",
                                    "software.amazon."});
}

/// Parses "at java.base/java.util.List.get(List.java:12)".
std::optional<Frame> readJvmFrame(Text line, Text &)
{
    if (!skipPrefix(line, "at "))
        return {};
    if (line.ends_with(']')) // Logging libraries append the JAR name.
        line = trimWhitespace(sliceBeforeAny(line, {" ~[", " ["}));
    const size_t open = line.rfind('(');
    if (!chopSuffix(line, ")") || open == Text::npos || open == 0 || line[open - 1] == ' ')
        return {};
    const Text source = line.substr(open + 1);
    std::optional<Frame> frame = readLocation(source);
    if (!frame && endsWithAny(source, {".java", ".kt", ".scala", ".groovy"}))
        frame = Frame{.file = source};
    if (startsWithAny(source, {"Native Method", "Unknown Source", "<generated>"}))
        frame = Frame();
    if (!frame)
        return {};

    // A class loader and module prefix may precede the function, but a lambda name also contains a slash.
    frame->function = line.substr(0, open);
    if (frame->function.contains("/"))
        frame->function.remove_prefix(sliceBeforeAny(frame->function, {"$", " "}).rfind('/') + 1);
    frame->inProject = source != "<generated>" && !isJvmLibrary(frame->function);
    return frame;
}

template <TraceDepth depth>
Sections parseJvm(const Exception &exception)
{
    Sections sections = splitSections(
        exception.stackTrace, readJvmFrame, [](Text line) { return line.starts_with("Caused by: "); }, depth);

    // The cause of a suppressed exception is indented further and is not part of the chain.
    Sections chain;
    std::optional<size_t> suppressedIndent;
    for (TraceSection &section : sections) {
        if (suppressedIndent && measureIndent(section.text) >= *suppressedIndent) {
            chain.back().text = mergeSlices(chain.back().text, section.text);
            chain.back().frames.append_range(section.frames);
            continue;
        }
        suppressedIndent.reset();
        if (const size_t position =
                &section == &sections.back() ? Text::npos : findText(section.text, "\tSuppressed: ");
            position != Text::npos)
            suppressedIndent = sliceAfterLast(section.text.substr(0, position), "\n").size() + 1;
        chain.push_back(std::move(section));
    }
    chain = resolveExceptionChain(std::move(chain), exception, {"Caused by: "});
    for (TraceSection &section : chain) {
        if (section.frames.empty())
            section.message = trimWhitespace(sliceBefore(section.message, "\t... "));
    }
    return chain;
}

} // namespace

const Syntax jvmSyntax{TraceLanguage::Jvm, readJvmFrame, parseJvm<TraceDepth::Full>, nullptr,
                       parseJvm<TraceDepth::Origin>};

} // namespace assay::scan
