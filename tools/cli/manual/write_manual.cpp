// sgfkit-manual FOLDER: writes the man pages, the completions and the command reference there.
#include "sgf/collection/writing/atomic_file.h"
#include "sgf/platform/paths.h"
#include "tools/cli/console.h"
#include "tools/cli/manual/manual.h"
#include "tools/commands/commands.h"

namespace {

void write_file(const std::string& path, std::string_view text) {
  sgfkit::tools::AtomicFile file(path);
  file.write(text);
  file.commit(sgfkit::sgf::state_of(path));
}

}  // namespace

int main(int argc, char** argv) {
  using namespace sgfkit::tools;
  try {
    const std::string folder = sgfkit::platform::start_program(argc, argv).at(0);
    const Commands commands = all_commands();
    Invocation unused;
    const std::vector<Definition> definitions = define_all(commands, unused);

    sgfkit::platform::make_folders(folder + "/man1");
    write_file(folder + "/man1/sgfkit.1", main_man_page(definitions));
    for (const Definition& each : definitions)
      write_file(folder + "/man1/sgfkit-" + std::string(each.name) + ".1", man_page(each));
    write_file(folder + "/commands.md", markdown_reference(definitions));
    write_file(folder + "/sgfkit.bash", bash_completion(definitions));
    write_file(folder + "/_sgfkit", zsh_completion(definitions));
    write_file(folder + "/sgfkit.fish", fish_completion(definitions));
    return 0;
  } catch (const std::exception& error) {
    print_error(std::string("sgfkit-manual: ") + error.what() + '\n');
    return 2;
  }
}
