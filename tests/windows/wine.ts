// Builds a small Windows under Wine, once: Node from conda-forge, and Git from Debian's source.
// It needs Debian's wine, wine64, gcc-mingw-w64-x86-64-posix, libz-mingw-w64-dev, make and dpkg-dev.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { fromCondaForge } from "../programs.ts";
import { ROOT } from "../sandbox.ts";

const CACHE = join(ROOT, "node_modules/.cache/planlint-programs/wine");
export const WINE = { WINEPREFIX: join(CACHE, "prefix"), WINEDEBUG: "-all" };

const GIT = `
cat /etc/apt/sources.list.d/*.sources | sed 's/^Types: deb$/Types: deb-src/' > source.sources
mkdir -p lists/partial
apt="apt-get -o Dir::Etc::SourceList=/dev/null -o Dir::Etc::SourceParts=$PWD -o Dir::State::Lists=$PWD/lists"
[ -d git-*/ ] || { $apt update && $apt source git; }
cd git-*/
grep -rlE 'NTSecAPI|Psapi|tlHelp32' --include='*.[ch]' . | xargs -r sed -i -E 's/(NTSecAPI|Psapi|tlHelp32)\\.h/\\L&/'
make -j2 git.exe uname_S=MINGW uname_M=x86_64 uname_O=Msys uname_R=3.0 MSYSTEM=MINGW64 CFLAGS='-O0 -w' LDFLAGS=-static \\
  CC=x86_64-w64-mingw32-gcc-posix AR=x86_64-w64-mingw32-ar RC='x86_64-w64-mingw32-windres -O coff' \\
  NO_CURL=1 NO_OPENSSL=1 NO_EXPAT=1 NO_GETTEXT=1 NO_ICONV=1 NO_TCLTK=1 NO_PERL=1 USE_LIBPCRE= USE_LIBPCRE2= USE_GETTEXT_SCHEME= USE_NED_ALLOCATOR=
mkdir -p ../bin && cp git.exe ../bin/`;

/** Go programs, such as esbuild, need one function that this version of Wine lacks. */
const PREFIX = `
wine wineboot -i && wine winecfg -v win10
cat > random.c <<'C'
#include <windows.h>
#include <ntsecapi.h>
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) { return RtlGenRandom(data, size); }
C
x86_64-w64-mingw32-gcc-posix -shared -o prefix/drive_c/windows/system32/bcryptprimitives.dll random.c -ladvapi32`;

/** Gives the folders for Windows' PATH. */
export function setUpWindows() {
  mkdirSync(CACHE, { recursive: true });
  const steps = {
    "bin/git.exe": GIT,
    "prefix/drive_c/windows/system32/bcryptprimitives.dll": PREFIX,
  };
  for (const [made, script] of Object.entries(steps)) {
    if (!existsSync(join(CACHE, made)))
      execFileSync("sh", ["-ec", `exec >log 2>&1\n${script}`], {
        cwd: CACHE,
        env: { ...process.env, ...WINE },
      });
  }
  return [fromCondaForge("nodejs=22", "--platform", "win-64"), join(CACHE, "bin")];
}
