// The one file that includes CLI11, which is slow to compile. Commands describe their flags as plain data.

#include <CLI/CLI.hpp>
#include <dampkit/version.hpp>

#include <algorithm>
#include <exception>
#include <memory>
#include <new>
#include <string>
#include <vector>

#ifdef _WIN32
#include <utf8.h>
#include <windows.h>
#endif

#include "commands.hpp"
#include "common/messages.hpp"
#include "common/text.hpp"
#include "system/files.hpp"

namespace dampkit::cli {
namespace {

void declare(CLI::App& app, const Command& command) {
    CLI::App* const parser = app.add_subcommand(command.name, command.summary)->group("Commands");
    parser->footer(command.epilogue);
    for (const FlagGroup& group : command.groups) {
        for (const Flag& flag : group.flags) {
            CLI::Option* const option = flag.value.empty()
                                            ? parser->add_flag(flag.name)->disable_flag_override()
                                            : parser->add_option(flag.name)->expected(1)->type_name(flag.value);
            option->description(flag.help)->group(group.title);
            if (option->get_positional()) option->type_name("");
        }
    }
}

Arguments arguments_of(const std::string& program, const CLI::App& parser) {
    Arguments arguments(program);
    for (const CLI::Option* option : parser.get_options()) {
        if (option->count() == 0) continue;
        if (option->count() > 1) throw Error("{} is given twice", option->get_name());
        arguments.set(option->get_name(), option->results().front());
    }
    return arguments;
}

ExitStatus dispatch(const std::string& program, std::vector<std::string> words) {
    const std::vector<Command> commands{smooth_command(), compare_command(), check_command(), convert_command()};
    CLI::App app("Moves a value smoothly towards a target, the same way at every frame rate.", "dampkit");
    app.allow_windows_style_options(false);
    app.require_subcommand(0, 1);
    app.set_help_flag("-h,--help", "Show this help");
    app.set_version_flag("--version", "dampkit " DAMPKIT_VERSION, "Show the version");
    app.get_formatter()->column_width(31);
    app.get_formatter()->label("SUBCOMMAND", "COMMAND");
    app.get_formatter()->label("Positionals", "Arguments");
    app.footer(
        "dampkit COMMAND --help shows a command's flags.\n"
        "Exit status: 0 done, 1 a check failed, 2 bad usage or input.");
    std::vector<std::string> names;
    for (const Command& command : commands) {
        declare(app, command);
        names.push_back(command.name);
    }
    if (!words.empty() && !words.front().starts_with('-') && std::ranges::count(names, words.front()) == 0) {
        throw Error("{} is not a command; the commands are {}", cited(words.front()), joined(names));
    }

    std::ranges::reverse(words);  // as CLI11 takes them
    try {
        app.parse(words);
    } catch (const CLI::CallForHelp&) {
        Output().write(app.help());
        return done;
    } catch (const CLI::CallForVersion& version) {
        Output().write(fmt::format("{}\n", version.what()));
        return done;
    } catch (const CLI::ParseError& error) {
        const auto parsed = app.get_subcommands();
        throw Error("{}\nSee dampkit {}--help.", printable(error.what()),
                    parsed.empty() ? "" : parsed.front()->get_name() + " ");
    }
    for (const Command& command : commands) {
        const CLI::App& parser = *app.get_subcommand(command.name);
        if (parser.parsed()) return command.run(arguments_of(program, parser));
    }
    throw Error("no command given\n{}", app.help());
}

int run(const std::vector<std::string>& words) {
    try {
        return words.empty() ? dispatch("dampkit", {}) : dispatch(words.front(), {words.begin() + 1, words.end()});
    } catch (const std::bad_alloc&) {
        print_error("out of memory; try fewer rows or columns");
        return bad_input;
    } catch (const std::exception& error) {
        print_error(error.what());
        return bad_input;
    }
}

}  // namespace
}  // namespace dampkit::cli

#ifdef _WIN32
// The narrow arguments would have lost every letter outside the system's code page.
int wmain(int count, wchar_t** given) {
    std::vector<std::string> words;
    for (int i = 0; i < count; ++i) {
        const std::wstring_view word = given[i];
        utf8::unchecked::utf16to8(word.data(), word.data() + word.size(), std::back_inserter(words.emplace_back()));
    }
    const UINT code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    const int status = dampkit::cli::run(words);
    SetConsoleOutputCP(code_page);
    return status;
}
#else
int main(int count, char** given) { return dampkit::cli::run({given, given + count}); }
#endif
