#pragma once

#include "model/diagnosis/traces/stacktrace.h"

#include <array>

namespace assay::testing {

/// A trace as printed by a runner, and its expected parse result: one line per exception, root cause first, with frames
/// innermost first and library frames in brackets.
struct TraceSample {
    const char *name;
    TraceLanguage language;
    Text message;
    Text trace;
    Text expected;
};

inline constexpr std::array traceSamples{
    TraceSample{
        "JVM chain", TraceLanguage::Jvm, "no stock",
        "java.lang.IllegalStateException: no stock\n"
        "\tat app//shop.Cart.add(Cart.java:12)\n"
        "\tSuppressed: java.io.IOException: not closed\n"
        "\tCaused by: java.io.EOFException\n"
        "Caused by: java.net.ConnectException: Connection refused\n"
        "\tat java.base/sun.nio.ch.Net.connect0(Native Method)\n"
        "\tat shop.Pool.open(Pool.java:40) ~[shop.jar:1]\n"
        "\t... 1 more\n",
        "java.net.ConnectException|Connection refused|[sun.nio.ch.Net.connect0 :0] shop.Pool.open Pool.java:40\n"
        "java.lang.IllegalStateException|no stock|shop.Cart.add Cart.java:12"},
    TraceSample{".NET inner exception", TraceLanguage::DotNet, "",
                "Shop.CartException: no stock\r\n ---> System.IO.IOException (0x80070020): in use\r\n"
                "   at System.IO.File.Open(String path)\r\n"
                "   at Shop.Store.Load(String path) in C:\\My Code\\Store.cs:line 8\r\n"
                "   --- End of inner exception stack trace ---\r\n"
                "   bei Shop.Cart.Add() in C:\\src\\Cart.cs:Zeile 3.",
                "System.IO.IOException|in use|[System.IO.File.Open :0] Shop.Store.Load C:\\My Code\\Store.cs:8\n"
                "Shop.CartException|no stock|Shop.Cart.Add C:\\src\\Cart.cs:3"},
    TraceSample{
        "NUnit on Mono", TraceLanguage::DotNet,
        "SetUp : Shop.CartException : no stock\n  ----> System.FormatException : bad",
        "at Shop.Cart.Add (System.Int32 n) [0x00013] in /src/Cart.cs:3\n--FormatException\n"
        "at System.Int32.Parse (System.String s) [0x00020] in <12b418a7>:0\n",
        "System.FormatException|bad|[System.Int32.Parse :0]\nShop.CartException|no stock|Shop.Cart.Add /src/Cart.cs:3"},
    TraceSample{
        "Python chain", TraceLanguage::Python, "",
        "Traceback (most recent call last):\n  File \"cart.py\", line 3, in add\n    json.loads(text)\n    ^^^^^^\n"
        "  File \"/usr/lib/python3.11/json/decoder.py\", line 9, in decode\n    raise Bad()\nStopIteration\n\n"
        "The above exception was the direct cause of the following exception:\n\n"
        "Traceback (most recent call last):\n  File \"cart.py\", line 5, in add\n    raise e\nshop.CartError: no "
        "stock\n",
        "StopIteration||[decode /usr/lib/python3.11/json/decoder.py:9] add cart.py:3\nshop.CartError|no stock|add "
        "cart.py:5"},
    TraceSample{"pytest long and short", TraceLanguage::Python, "KeyError: 'hat'",
                "def test_add():\n>       cart.add('hat')\n\ntests/test_cart.py:4: \n_ _ _ _ _ _\n"
                "shop/cart.py:9: in add\n    return take(name)\n_ _ _ _ _ _\n\n"
                "    def take(name):\n>       return stock[name]\nE       KeyError: 'hat'\n\nshop/stock.py:2: KeyError",
                "KeyError|'hat'|take shop/stock.py:2 add shop/cart.py:9 test_add tests/test_cart.py:4"},
    TraceSample{
        "Node cause", TraceLanguage::JavaScript, "",
        "TypeError: fetch failed\n    at async load (file:///src/api.js:4:9) {\n"
        "  [cause]: Error: connect ECONNREFUSED\n      at TCP.done (node:net:1555:16)\n      at /src/pool.js:2:1\n}",
        "Error|connect ECONNREFUSED|[TCP.done node:net:1555]  /src/pool.js:2\nTypeError|fetch failed|load "
        "/src/api.js:4"},
    TraceSample{"Vitest", TraceLanguage::JavaScript, "",
                "RangeError: too many\n ❯ add src/cart.ts:7:3\n ❯ node_modules/v/run.js:1:1",
                "RangeError|too many|add src/cart.ts:7 [ node_modules/v/run.js:1]"},
    TraceSample{
        "Go panic", TraceLanguage::Go, "Failed",
        "--- FAIL: TestAdd (0.00s)\npanic: no stock [recovered]\n\ngoroutine 7 [running]:\n"
        "panic({0x5bc380, 0x763520})\n\t/usr/local/go/src/runtime/panic.go:884 +0x212\n"
        "example.org/shop.(*Cart).Add(...)\n\t/src/cart.go:8\n",
        "panic|no stock|[panic /usr/local/go/src/runtime/panic.go:884] example.org/shop.(*Cart).Add /src/cart.go:8"},
    TraceSample{"Go log", TraceLanguage::Go, "Failed",
                "=== RUN   TestAdd\n    cart_test.go:5: starting\n    cart_test.go:9: got 2, want 3\n--- FAIL: TestAdd "
                "(0.00s)\n",
                "|got 2, want 3| cart_test.go:9  cart_test.go:5"},
    TraceSample{
        "Rust", TraceLanguage::Rust, "",
        "thread 'adds' (41) panicked at src/cart.rs:3:5:\nno stock\nstack backtrace:\n"
        "   0: core::panicking::panic_fmt\n             at /rustc/ab/library/core/src/panicking.rs:80:14\n"
        "   1: shop::add\n             at ./src/cart.rs:3:5\n",
        "|no stock|shop::add src/cart.rs:3 [core::panicking::panic_fmt /rustc/ab/library/core/src/panicking.rs:80] "
        "shop::add ./src/cart.rs:3"},
    TraceSample{"old Rust", TraceLanguage::Rust, "",
                "thread 'adds' panicked at 'no stock', src/cart.rs:3:5\nnote: run with", "|no stock| src/cart.rs:3"},
    TraceSample{"GoogleTest", TraceLanguage::Native, "",
                "[ RUN      ] Cart.Adds\nC:\\src\\cart_test.cpp(14): error: no stock\n[  FAILED  ] Cart.Adds",
                "|no stock| C:\\src\\cart_test.cpp:14"},
    TraceSample{"GoogleTest exception", TraceLanguage::Native, "",
                "unknown file\nC++ exception with description \"no stock\" thrown in the test body.", "|no stock|"},
    TraceSample{"Catch2", TraceLanguage::Native, "", "FAILED:\n  REQUIRE( cart.empty() )\nat /src/cart.cpp:19",
                "|REQUIRE( cart.empty() )| /src/cart.cpp:19"},
    TraceSample{"AddressSanitizer", TraceLanguage::Native, "",
                "==7==ERROR: AddressSanitizer: heap-use-after-free on address 0x6020 at pc 0x55\n"
                "    #0 0x55 in Cart::add(int, int) /src/cart.cpp:12:5\n    #1 0x7f in __libc_start_main "
                "(/lib/libc.so.6+0x27)\n",
                "AddressSanitizer|heap-use-after-free|Cart::add(int, int) /src/cart.cpp:12 [__libc_start_main :0]"},
    TraceSample{"GDB", TraceLanguage::Native, "",
                "Program received signal SIGSEGV\n#0  add (n=1) at cart.c:4\n#1  0x0000555 in main () at main.c:9\n",
                "|Program received signal SIGSEGV|add cart.c:4 main main.c:9"},
    TraceSample{"RSpec cause", TraceLanguage::Ruby, "no stock",
                "Failure/Error: raise 'no stock'\n\nRuntimeError:\n  no stock\n./lib/cart.rb:3:in 'Cart#add'\n"
                "/var/lib/gems/3.1/gems/rspec/run.rb:9:in `run'\n------------------\n--- Caused by: ---\n"
                "Errno::ENOENT:\n  gone\n  ./lib/store.rb:4:in `read'",
                "Errno::ENOENT|gone|read ./lib/store.rb:4\n"
                "RuntimeError|no stock|Cart#add ./lib/cart.rb:3 [run /var/lib/gems/3.1/gems/rspec/run.rb:9]"},
    TraceSample{"PHPUnit cause", TraceLanguage::Php, "",
                "Shop\\CartTest::testAdds\nShop\\CartException: no stock\n\n/src/Cart.php:7\n\n"
                "Caused by\nPDOException: gone\n\n/src/vendor/db/Link.php:2\n",
                "PDOException|gone|[ /src/vendor/db/Link.php:2]\nShop\\CartException|no stock| /src/Cart.php:7"},
    TraceSample{"PHP", TraceLanguage::Php, "",
                "LogicException: no stock\nStack trace:\n#0 /src/Cart.php(7): Stock->take()\n#1 /src/run.php(2): "
                "Cart->add()\n#2 {main}",
                "LogicException|no stock|Cart->add /src/Cart.php:7  /src/run.php:2"},
    TraceSample{
        "MATLAB verification", TraceLanguage::Matlab, "",
        "==========\nVerification failed in CartTest/adds.\n    ----------\n    Framework Diagnostic:\n    ----------\n"
        "    verifyTrue failed.\n    ----------\n    Stack Information:\n    ----------\n"
        "    In C:\\My Code\\CartTest.m (CartTest.adds) at 12\n==========",
        "|verifyTrue failed.|CartTest.adds C:\\My Code\\CartTest.m:12"},
    TraceSample{"MATLAB error", TraceLanguage::Matlab, "",
                "==========\nError occurred in CartTest/adds and it did not run to completion.\n"
                "    ---------\n    Error ID:\n    ---------\n    'Shop:noStock'\n"
                "    ---------\n    Error Details:\n    ---------\n    Error using take (line 4)\n    No stock.\n\n"
                "    Error in CartTest/adds (line 9)\n        take(1)\n==========",
                "Shop:noStock|No stock.|take :4 CartTest/adds :9"},
    TraceSample{"no stack trace", TraceLanguage::Unknown, "no stock", "see the log", "|no stock|"},
};

} // namespace assay::testing
