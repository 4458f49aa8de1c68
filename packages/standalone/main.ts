// The entry of the builds that are one file: the executable, and the server in the VS Code extension.
import { main } from "#main";

void main(process.argv.slice(2));
