//===- DebugSession.cpp - Feeds the debugger its commands -----------------===//

#include "DebugSession.h"
#include "Sim/Error.h"
#include <fstream>
#include <iostream>
#include <unistd.h>

using namespace eze::sim;

static constexpr const char *Prompt = "(eze) ";

static void converse(Debugger &Session) {
  std::signal(SIGINT, [](int) { RunControl::interrupt(); });
  std::string Line, Previous;
  while (!Session.hasQuit() && std::cout << Prompt << std::flush &&
         std::getline(std::cin, Line)) {
    // As in GDB, an empty line repeats the last command.
    if (!Line.empty())
      Previous = Line;
    try {
      std::cout << Session.execute(Previous);
    } catch (const Error &Cause) {
      std::cout << "error: " << Cause.what() << "\n";
    }
  }
}

static void play(Debugger &Session, std::istream &Script,
                 const std::string &Name) {
  std::string Line;
  for (unsigned Number = 1; !Session.hasQuit() && std::getline(Script, Line);
       ++Number) {
    if (Number == 1 && Line.compare(0, 3, "\xEF\xBB\xBF") == 0)
      Line.erase(0, 3);
    Line.erase(Line.find_last_not_of(" \t\r") + 1);
    if (Line.empty() || Line[0] == '#')
      continue;
    std::cout << Prompt << Line << "\n" << std::flush;
    try {
      std::cout << Session.execute(Line) << std::flush;
    } catch (const Error &Cause) {
      throw Error(format("%s:%u: %s", Name.c_str(), Number, Cause.what()));
    }
  }
}

void eze::run::runDebugSession(Debugger &Session, const std::string &Script) {
  if (Script.empty())
    return isatty(STDIN_FILENO) ? converse(Session)
                                : play(Session, std::cin, "<stdin>");
  std::ifstream File(Script);
  if (File)
    play(Session, File, Script);
  if (!File.is_open() || File.bad())
    throw Error(Script +
                ": cannot read: " + std::generic_category().message(errno));
}
