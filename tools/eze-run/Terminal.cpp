//===- Terminal.cpp - Reads the debugger's commands from a person ---------===//

#include "Terminal.h"
#include "Debug/Debugger.h"
#include <iostream>

#ifdef EZE_LINE_EDITING
#include <csignal>
#include <editline/readline.h>

bool eze::run::askTerminal(std::string &Line) {
  // libedit must see its read fail, where the program's output must not.
  struct sigaction Usual{}, Interrupting{};
  sigaction(SIGINT, nullptr, &Usual);
  Interrupting = Usual;
  Interrupting.sa_flags &= ~SA_RESTART;
  sigaction(SIGINT, &Interrupting, nullptr);
  std::unique_ptr<char, decltype(&std::free)> Typed(nullptr, std::free);
  do {
    errno = 0;
    Typed.reset(readline(debug::Debugger::Prompt));
    if (!Typed)
      std::cout << "\n" << std::flush;
  } while (!Typed && errno == EINTR);
  sigaction(SIGINT, &Usual, nullptr);
  Line = Typed ? Typed.get() : "";
  if (!Line.empty())
    add_history(Typed.get());
  return Typed != nullptr;
}
#else
bool eze::run::askTerminal(std::string &Line) {
  std::cout << debug::Debugger::Prompt << std::flush;
  return bool(std::getline(std::cin, Line));
}
#endif
