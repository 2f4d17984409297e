// What the commands need of a page when Node runs them, which is how the tests compare the builds.

import { now } from "../page/clock";
import * as language from "../page/language";

declare const Module: { page: object; preRun: () => void };
declare const ENV: object;

Module.page = { now, ...language };
Module.preRun = () => Object.assign(ENV, process.env);
