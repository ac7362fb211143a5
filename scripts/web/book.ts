// The script of every page. The editor, the labs and Python load only when they are wanted.
import "./keyboard.ts";
import "./search/box.ts";
import "./scrolling.ts";
import "./sheet.ts";
import "./switcher.ts";
import "./tips.ts";
import { offerClassroom } from "./classroom/classroom.ts";
import { watchFolds } from "./core/folds.ts";
import { offerCoreOnly } from "./core/switch.ts";
import { frameLabs } from "./labs/shared/frame.ts";
import { Practice } from "./practice/practice.ts";
import { Worksheets } from "./practice/worksheets.ts";
import { enliven } from "./work/cells.ts";
import { showProgress } from "./work/progress.ts";

offerClassroom(); // first, so that it gives the page back before a link is followed
enliven();
watchFolds();
offerCoreOnly();
frameLabs();
const list = document.getElementById("work");
const kinds = document.getElementById("kinds");
if (list) showProgress(list, kinds);
else if (kinds) new Practice(kinds);
const worksheets = document.getElementById("worksheet-form");
if (worksheets) new Worksheets(worksheets);
