#!/usr/bin/env node
// Stands in for the `org-plan` script of that protocol's authors.
import { launch } from "./launch.ts";

launch(["org-plan", ...process.argv.slice(2)]);
