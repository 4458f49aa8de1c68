import { test } from "node:test";
import { testPack } from "planlint/testing";
import house from "./pack.js";

testPack(house, test);
