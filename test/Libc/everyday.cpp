// Everyday C++ links, and each part pays for itself alone.
// RUN: eze-cc -DPART=1 %s -o %t && eze-run %t
// RUN: llvm-nm -C %t | not grep -e malloc -e basic_string -e "double"
// RUN: eze-cc -DPART=2 %s -o %t && eze-run %t
// RUN: llvm-nm -C %t | not grep -e printf -e strtod -e df3
// RUN: eze-cc -DPART=2 -O0 -std=c++20 -mlocal-memory=128K %s -o %t && eze-run %t
// RUN: eze-cc -DPART=3 %s -o %t && eze-run %t
// RUN: eze-cc -DPART=4 -mlocal-memory=64K %s -o %t && eze-run %t
// RUN: eze-cc -DPART=5 -std=c++20 %s -o %t && eze-run --rows 2 --cols 2 --seed 1 %t

#include <algorithm>
#include <atomic>
#include <cassert>
#include <charconv>
#include <ezecore.h>
#include <functional>
#include <memory>
#include <string>
#include <unordered_map>

#define CHECK(condition)                                                       \
  if (!(condition))                                                            \
  return __LINE__

template <class... Arguments> static std::string show(Arguments... arguments) {
  char text[40];
  return {text, std::to_chars(text, std::end(text), arguments...).ptr};
}

static std::atomic_flag lock = ATOMIC_FLAG_INIT;
static volatile int total;

int main() {
#if PART == 1
  for (int size = 0; size < 20; size++) {
    int values[20], sum = 0;
    for (int i = 0; i < size; i++)
      sum += values[i] = (i * 37 + size) % 11 - 5;
    std::sort(values, values + size);
    for (int i = 0; i < size; i++)
      sum -= values[i];
    CHECK(sum == 0 && std::is_sorted(values, values + size));
  }
#elif PART == 2
  std::string text = "core " + std::to_string(-12);
  text.insert(0, "a rather long name for ").replace(0, 1, "one");
  CHECK(text == "one rather long name for core -12" && text.find('-') == 30);
  std::unordered_map<std::string, int> counts;
  for (int i = 0; i < 40; i++)
    counts[std::to_string(i % 13)]++;
  CHECK(counts.size() == 13 && counts["0"] == 4 && std::stoi(" 42x") == 42);
#elif PART == 3
  std::weak_ptr<int> watcher;
  {
    auto first = std::make_shared<int>(9), second = first;
    watcher = first;
    CHECK(first.use_count() == 2 && *watcher.lock() == 9);
  }
  CHECK(!watcher.lock() &&
        std::bind(std::minus<>(), std::placeholders::_1, 2)(5) == 3);
#elif PART == 4
  using form = std::chars_format;
  CHECK(show(-255, 16) == "-ff" && show(1ULL << 40) == "1099511627776");
  CHECK(show(0.1) == "0.1" && show(0.1F) == "0.1" && show(1e21) == "1e+21" &&
        show(-1250.0) == "-1250");
  CHECK(show(1e6, form::general) == "1e+06" &&
        show(2.5, form::fixed, 3) == "2.500");
  CHECK(show(-3.0, form::hex) == "-1.8p+1" &&
        std::to_string(1.5) == "1.500000");
  char two[2];
  CHECK(std::to_chars(two, two + 2, 1.25).ec == std::errc::value_too_large);
#else
  std::atomic_flag own;
  CHECK(!own.test_and_set() && own.test_and_set() && own.test());
  std::atomic_flag *first = EZ_REMOTE(&lock, ez_config.group_id);
  volatile int *count = EZ_REMOTE(&total, ez_config.group_id);
  for (int i = 0; i < 50; i++) {
    while (first->test_and_set(std::memory_order_acquire)) {
    }
    *count = *count + 1;
    first->clear(std::memory_order_release);
  }
  ez_barrier();
  CHECK(*count == 200);
#endif
}
