PRAGMA application_id = 1131178839;
PRAGMA user_version = 1;
PRAGMA journal_mode = wal;
BEGIN TRANSACTION;
CREATE TABLE erasures (member INTEGER PRIMARY KEY, mark TEXT);
INSERT INTO "erasures" VALUES(9,'"4c4beef4"');
CREATE TABLE guests (id INTEGER PRIMARY KEY, device TEXT UNIQUE);
INSERT INTO "guests" VALUES(1,'d7a30eac99a9');
CREATE TABLE records (
        member INTEGER, name TEXT, text TEXT, PRIMARY KEY (member, name)
    ) WITHOUT ROWID;
INSERT INTO "records" VALUES(2,'1.audience','{"lang":"en","sound":true,"asked_for":"en/on"}');
INSERT INTO "records" VALUES(2,'1.latest-result','"placement"');
INSERT INTO "records" VALUES(2,'1.link.placement.core.4','{"finished_on":20400,"reached":"placement"}');
INSERT INTO "records" VALUES(2,'1.placed','"half-past"');
INSERT INTO "records" VALUES(2,'1.placement','{"seed":"4","answers":[true,true,false,true,false,true,false,true,false]}');
INSERT INTO "records" VALUES(2,'1.start','{"link":"lesson=placement&seed=4&player=2","opened":"placement"}');
INSERT INTO "records" VALUES(7,'1.audience','{"lang":"en","sound":true,"asked_for":"en/on"}');
INSERT INTO "records" VALUES(7,'1.latest-result','"T54H5-043204"');
INSERT INTO "records" VALUES(7,'1.latest.oclock','"half-past"');
INSERT INTO "records" VALUES(7,'1.link.oclock.core.7','{"finished_on":20400,"reached":"half-past"}');
INSERT INTO "records" VALUES(7,'1.memory.oclock','{"level":"core","kinds":{"card":[20400,0,true],"read":[20400,0,false],"set":[20400,0,false],"number":[20400,0,true]}}');
INSERT INTO "records" VALUES(7,'1.mistakes','{}');
INSERT INTO "records" VALUES(7,'1.result.oclock','"T54H5-043204"');
INSERT INTO "records" VALUES(7,'1.stars.oclock.2','true');
INSERT INTO "records" VALUES(7,'1.start','{"link":"lesson=oclock&seed=7&class=on","opened":"half-past"}');
INSERT INTO "records" VALUES(7,'2.lesson.half-past.core','{"seed":"7","outcomes":[[0,null],[0,null],[0,null],[0,null],[0,null],[0,null],[0,null],[0,null],[0,null]],"carried":[],"attempt":{"outcome":[0,null],"step":0,"help":0,"diagnosed":null,"crossed_out":[]}}');
INSERT INTO "records" VALUES(7,'2.lesson.oclock.core','{"seed":"7","outcomes":[[0,null],[0,null],[0,null],[0,null],[0,null],[1,null],[0,null],[0,null],[0,null],[0,null],[0,null],[0,null],[0,null],[1,null],[0,null],[0,null],[0,null],[0,null],[0,null],[0,null],[1,null],[0,null],[0,null],[1,null],[1,null],[0,null],[0,null],[0,null],[0,null]],"carried":[]}');
INSERT INTO "records" VALUES(8,'1.audience','{"lang":"en","sound":true,"asked_for":"en/on"}');
INSERT INTO "records" VALUES(8,'1.start','{"link":"lesson=half-past&seed=7&player=8","opened":"half-past"}');
INSERT INTO "records" VALUES(8,'2.lesson.half-past.core','{"seed":"7","outcomes":[[0,null],[0,null],[0,null],[0,null],[0,null],[1,"next_hour"],[1,"next_hour"],[0,null],[1,"next_hour"],[0,null],[0,null],[0,null],[1,"next_hour"],[1,"next_hour"],[0,null],[0,null],[0,null],[0,null]],"carried":[],"attempt":{"outcome":[3,null],"step":0,"help":3,"diagnosed":null,"crossed_out":[]}}');
CREATE TABLE results (id INTEGER PRIMARY KEY, member INTEGER, code TEXT, at INTEGER);
INSERT INTO "results" VALUES(2,7,'T54H5-043204',1800000040);
INSERT INTO "results" VALUES(3,2,'K5WR-700Y',1800000120);
INSERT INTO "results" VALUES(4,41,'QWK7G0-080007',1800000120);
CREATE TABLE whereabouts (
        member INTEGER PRIMARY KEY, page TEXT, destination TEXT, standing TEXT, at INTEGER
    );
INSERT INTO "whereabouts" VALUES(2,'2212e891','placement','{"done": 9, "total": 0, "finished": true, "stuck": false, "mistakes": []}',1800000120);
INSERT INTO "whereabouts" VALUES(7,'771638b6','half-past','{"done": 9, "total": 30, "finished": false, "stuck": false, "mistakes": []}',1800000080);
INSERT INTO "whereabouts" VALUES(8,'73c3c2fc','half-past','{"done": 18, "total": 33, "finished": false, "stuck": true, "mistakes": ["next_hour"]}',1800000120);
INSERT INTO "whereabouts" VALUES(41,'5ed7d689','quiz','{"done": 1, "total": 1, "finished": true, "stuck": false, "mistakes": []}',1800000120);
COMMIT;
