#!/usr/bin/env node
// Stands in for the `org-plan` helper of that protocol's authors.
import { main } from "./main.ts";

void main(["org-plan", ...process.argv.slice(2)]);
