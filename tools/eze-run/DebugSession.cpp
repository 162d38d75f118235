//===- DebugSession.cpp - Feeds the debugger its commands -----------------===//

#include "DebugSession.h"
#include "CtrlC.h"
#include "Device/Error.h"
#include "Device/Text.h"
#include <fstream>
#include <iostream>
#include <poll.h>
#include <unistd.h>

using namespace eze::debug;

static constexpr const char *Prompt = "(eze) ";

/// False at Ctrl-D. Ctrl-C drops what has been typed, and asks again.
static bool ask(std::string &Line) {
  pollfd Terminal{STDIN_FILENO, POLLIN, 0};
  std::cout << Prompt << std::flush;
  while (poll(&Terminal, 1, -1) < 0 && errno == EINTR)
    std::cout << "\n" << Prompt << std::flush;
  if (std::getline(std::cin, Line))
    return true;
  std::cout << "\n";
  return false;
}

static void converse(Chip &Sim, Debugger &Session) {
  eze::run::PauseOnCtrlC Guard(Sim, /*OnlyOnce=*/false);
  std::string Line, Command;
  while (!Session.hasQuit() && ask(Line)) {
    // As in GDB, an empty line takes another step.
    if (!trimLine(Line).empty() || !Session.hasResumed())
      Command = Line;
    try {
      std::cout << Session.execute(Command);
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
    Line = std::string(trimLine(withoutByteOrderMark(Line)));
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

void eze::run::runDebugSession(Chip &Sim, Debugger &Session,
                               const std::string &Script) {
  if (Script.empty())
    return isatty(STDIN_FILENO) ? converse(Sim, Session)
                                : play(Session, std::cin, "<stdin>");
  std::ifstream File(Script);
  if (File)
    play(Session, File, Script);
  if (!File.is_open() || File.bad())
    throw Error(Script +
                ": cannot read: " + std::generic_category().message(errno));
}
