// The two functions in which Node's build of V8 differs from the one that the v8 crate expects.
#include <string>
#include <string_view>

#include "v8-initialization.h"

// deno_core hands ICU its data. Node's ICU has its own, so this only reports success.
extern "C" void udata_setCommonData_77(const void*, int* status) { *status = 0; }

// V8 stops reading flags at the first that it does not know, and Node's does not know this one.
extern "C" void v8__V8__SetFlagsFromString(const char* text, size_t length) {
  constexpr std::string_view unknown = "--js-float16array";
  std::string flags(text, length);
  const size_t start = flags.find(unknown);
  if (start != std::string::npos) flags.replace(start, unknown.size(), "");
  v8::V8::SetFlagsFromString(flags.c_str(), flags.size());
}
