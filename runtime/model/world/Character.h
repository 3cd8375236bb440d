#pragma once

#include "runtime/model/Asset.h"

#include <optional>
#include <string_view>

namespace quad {

struct PatrolPoint {
    QVector3D position;
    std::optional<float> wait;
    std::optional<float> facing;

    bool operator==(const PatrolPoint&) const = default;

    static void table(auto&& row) {
        row(&PatrolPoint::position, {.key = "position", .label = Tr::later("Position"), .unit = "m"});
        row(&PatrolPoint::wait, since(2, {"wait", Tr::later("Own wait"), "s", 0, 3600}));
        row(&PatrolPoint::facing, since(2, {"facing", Tr::later("Face"), "°", -360, 360}));
    }
};

enum class CharacterMode { Follow, Patrol, Combined };

constexpr auto choices(CharacterMode) {
    return std::to_array<Choice>({{"follow", Tr::later("Follow target")},
                                  {"patrol", Tr::later("Patrol")},
                                  {"combined", Tr::later("Patrol and follow")}});
}

/// The student, an object of the same scene, or nothing. Stored as "student" or the object's id.
struct Target {
    bool student = false;
    ObjectId object;

    explicit operator bool() const { return student || object; }

    bool operator==(const Target&) const = default;
};

struct Reply {
    QString text;
    LineId next; ///< None ends the conversation.

    bool operator==(const Reply&) const = default;

    static void table(auto&& row) {
        row(&Reply::text, {.key = "text", .label = Tr::later("Student says")});
        row(&Reply::next, {.key = "next", .label = Tr::later("Then"), .none = Tr::later("The talk ends")});
    }
};

struct Line {
    LineId id;
    QString text;
    AssetId voice;
    QList<Reply> replies;

    bool operator==(const Line&) const = default;

    static void table(auto&& row) {
        row(&Line::id, stored("id"));
        row(&Line::text, {.key = "text", .label = Tr::later("Says"), .edit = Edit::Paragraph});
        row(&Line::voice, {.key = "voice", .label = Tr::later("Voice"), .edit = Edit::Sound});
        row(&Line::replies, {.key = "replies", .max = 6});
    }
};

/// What a reaction waits for.
enum class Cue {
    ZoneEntered,
    LineSpoken,
    TaskFinished,
    DestinationReached,
    PathBlocked,
    PatrolPointReached,
    PatrolStarted,
    PatrolCompleted,
    StartFollowing,
    StopFollowing,
    SpeedChanged,
    PathUpdated,
    PathStatusChanged
};

constexpr auto choices(Cue) {
    return std::to_array<Choice>({{"zoneEntered", Tr::later("The student enters a zone")},
                                  {"lineSpoken", Tr::later("A line is spoken")},
                                  {"taskFinished", Tr::later("A task finishes")},
                                  {"destinationReached", Tr::later("It reaches its destination")},
                                  {"pathBlocked", Tr::later("Its path is blocked")},
                                  {"patrolPointReached", Tr::later("It reaches a patrol point")},
                                  {"patrolStarted", Tr::later("Its patrol starts")},
                                  {"patrolCompleted", Tr::later("Its patrol is completed")},
                                  {"startFollowing", Tr::later("It starts following")},
                                  {"stopFollowing", Tr::later("It stops following")},
                                  {"speedChanged", Tr::later("Its speed changes")},
                                  {"pathUpdated", Tr::later("Its path is updated")},
                                  {"pathStatusChanged", Tr::later("Its path status changes")}});
}

enum class Deed { Say, PlaySound, PlayClip, Run, Walk, ChangeMode, GoTo, Lead };

constexpr auto choices(Deed) {
    return std::to_array<Choice>({{"say", Tr::later("Say")},
                                  {"sound", Tr::later("Play a sound")},
                                  {"clip", Tr::later("Play a clip")},
                                  {"run", Tr::later("Run")},
                                  {"walk", Tr::later("Walk")},
                                  {"mode", Tr::later("Change mode")},
                                  {"go", Tr::later("Go to")},
                                  {"lead", Tr::later("Lead the student to")}});
}

struct Reaction {
    Cue when = Cue::ZoneEntered;
    ObjectId zone; ///< None means the character's own patrol zone.
    LineId line;
    int point = 0;
    Deed deed = Deed::Say;
    QString text;
    AssetId sound;
    QString clip;
    CharacterMode mode = CharacterMode::Follow;
    ObjectId place;
    bool once = false;
    TaskId task; ///< None means any task.

    bool operator==(const Reaction&) const = default;
    bool applies(std::string_view key) const;

    static void table(auto&& row) {
        row(&Reaction::when, {.key = "when", .label = Tr::later("When")});
        row(&Reaction::zone, since(2, {.key = "zone",
                                       .label = Tr::later("Zone"),
                                       .tip = Tr::later("Draw one with Zones in the toolbar."),
                                       .edit = Edit::Zone}));
        row(&Reaction::line, since(2, {.key = "line", .label = Tr::later("Line")}));
        row(&Reaction::point, since(2, {"point", Tr::later("Point"), "", 0, 1000, Tr::later("0 means any point.")}));
        row(&Reaction::task, since(2, {.key = "task", .label = Tr::later("Task")}));
        row(&Reaction::deed, {.key = "do", .label = Tr::later("Do")});
        row(&Reaction::text, since(2, {.key = "text", .label = Tr::later("Text"), .edit = Edit::Paragraph}));
        row(&Reaction::sound, since(2, {.key = "sound", .label = Tr::later("Sound"), .edit = Edit::Sound}));
        row(&Reaction::clip, since(2, {.key = "clip", .label = Tr::later("Clip"), .edit = Edit::Clip}));
        row(&Reaction::mode, since(2, {.key = "mode", .label = Tr::later("Mode")}));
        row(&Reaction::place, since(2, {.key = "place", .label = Tr::later("Place"), .edit = Edit::Destination}));
        row(&Reaction::once, since(2, {.key = "once",
                                       .label = Tr::later("Only once"),
                                       .tip = Tr::later("Once on each visit to the studio.")}));
    }
};

/// Which of a model's clips is which. One that is not named is guessed from the clips' names.
struct ClipMap {
    QString idle, walk, run, turn, wave, talk;
    float walkPace = 1.5F, runPace = 3.6F;

    bool operator==(const ClipMap&) const = default;

    static void table(auto&& row) {
        const auto clip = [](const char* key, const char* label) {
            return since(2, {.key = key,
                             .label = label,
                             .tip = Tr::later("With none, it is guessed from the clips' names."),
                             .edit = Edit::Clip,
                             .none = Tr::later("Guess")});
        };
        row(&ClipMap::idle, clip("idle", Tr::later("Idle")));
        row(&ClipMap::walk, clip("walk", Tr::later("Walk")));
        row(&ClipMap::run, clip("run", Tr::later("Run")));
        row(&ClipMap::turn, clip("turn", Tr::later("Turn")));
        row(&ClipMap::wave, clip("wave", Tr::later("Wave")));
        row(&ClipMap::talk, clip("talk", Tr::later("Talk")));
        const char* tip =
            Tr::later("How fast the clip covers ground at its own tempo. If feet slide forwards, lower it.");
        row(&ClipMap::walkPace, since(2, {"walkPace", Tr::later("Walk clip covers"), "m/s", 0.05, 20, tip}));
        row(&ClipMap::runPace, since(2, {"runPace", Tr::later("Run clip covers"), "m/s", 0.05, 40, tip}));
    }
};

/// The defaults here are what a missing key means: a plain patrol, as in format 1. A character placed in the editor
/// starts from characterPreset().
struct Character {
    ModelRef model = kitModel("person-teal");
    float walkSpeed = 1.3F;
    float patrolWait = 1;
    bool loop = true;
    QList<PatrolPoint> points;
    QList<QVector3D> zone; ///< The corners of a polygon. When set, it takes the place of the points.
    bool boxZone = false;  ///< The zone is edited as a rectangle.
    QString title;
    AssetId portrait;
    CharacterMode mode = CharacterMode::Patrol;
    Target target{true};
    float stoppingDistance = 0;
    float triggerDistance = 0;
    float aggroDistance = 10;
    float maxFollowDistance = 20;
    float runSpeed = 6;
    float acceleration = 8;
    float turnSpeed = 260;
    bool runWhileFollowing = true;
    bool autoUpdatePath = true;
    float updateInterval = 0.5F;
    bool debugLog = false;
    ClipMap clips;
    QList<Line> dialogue; ///< The first line is the greeting.
    QList<Reaction> reactions;
    bool receptionist = false;

    bool operator==(const Character&) const = default;
    static constexpr Choice kind{"character", Tr::later("Character")};

    bool usesZone() const { return zone.size() >= 3; }

    /// Whether a setting has any effect in the present mode.
    bool applies(std::string_view key) const;

    static void table(auto&& row) {
        using C = Character;
        constexpr Edit advanced = Edit::Advanced;
        row(&C::model, {.key = "model", .label = Tr::later("Model")});
        row(&C::title,
            since(2, {.key = "title", .label = Tr::later("Job title"), .tip = Tr::later("Such as “Librarian”.")}));
        row(&C::portrait, since(2, {.key = "portrait",
                                    .label = Tr::later("Portrait"),
                                    .tip = Tr::later("Without one, the model's face is shown."),
                                    .edit = Edit::Picture}));
        row(&C::receptionist, since(2, {.key = "receptionist",
                                        .label = Tr::later("Gives tasks"),
                                        .tip = Tr::later("Greets a student within 2 m, and opens the task centre.")}));
        row(&C::mode, since(2, {.key = "mode", .label = Tr::later("Mode")}));
        row(&C::target, since(2, {.key = "target", .label = Tr::later("Target")}));
        row(&C::stoppingDistance,
            since(2, {"stoppingDistance", Tr::later("Stop within"), "m", 0, 100,
                      Tr::later("The stopping distance, from the target and from patrol points.")}));
        row(&C::triggerDistance, since(2, {"triggerDistance", Tr::later("Trigger distance"), "m", 0, 1e4,
                                           Tr::later("It moves only while the target is this near. 0 means always.")}));
        row(&C::aggroDistance, since(2, {"aggroDistance", Tr::later("Notices within"), "m", 0, 1e4,
                                         Tr::later("It leaves its patrol when the target is this near.")}));
        row(&C::maxFollowDistance,
            since(2, {"maxFollowDistance", Tr::later("Gives up beyond"), "m", 0, 1e4,
                      Tr::later("It gives up when the target is further than this. 0 means never.")}));
        row(&C::walkSpeed, {"walkSpeed", Tr::later("Walking speed"), "m/s", 0.1, 20});
        row(&C::runSpeed, since(2, {"runSpeed", Tr::later("Running speed"), "m/s", 0.1, 40}));
        row(&C::runWhileFollowing, since(2, {.key = "runWhileFollowing", .label = Tr::later("Run to follow")}));
        row(&C::patrolWait, {"patrolWait", Tr::later("Patrol wait"), "s", 0, 3600,
                             Tr::later("How long the character stands at each stop.")});
        row(&C::loop,
            {.key = "loop", .label = Tr::later("Loop"), .tip = Tr::later("Start again after the last point.")});
        row(&C::acceleration, since(2, {"acceleration", Tr::later("Acceleration"), "m/s²", 0.1, 100, "", advanced}));
        row(&C::turnSpeed, since(2, {"turnSpeed", Tr::later("Turning"), "°/s", 10, 3600, "", advanced}));
        row(&C::autoUpdatePath,
            since(2, {.key = "autoUpdatePath",
                      .label = Tr::later("Update the path"),
                      .tip = Tr::later("Otherwise it finishes each path before looking for its target again."),
                      .edit = advanced}));
        row(&C::updateInterval, since(2, {"updateInterval", Tr::later("Update every"), "s", 0.05, 60, "", advanced}));
        row(&C::debugLog, since(2, {.key = "debugLog",
                                    .label = Tr::later("Debug log"),
                                    .tip = Tr::later("Also writes its events to the player's standard error."),
                                    .edit = advanced}));
        row(&C::points, {.key = "points",
                         .label = Tr::later("Patrol points"),
                         .max = 1000,
                         .tip = Tr::later("Choose Route above the view, then click the floor.")});
        row(&C::zone, {.key = "zone",
                       .label = Tr::later("Patrol zone"),
                       .max = 1e5,
                       .tip = Tr::later("With a zone, the character ignores the points and wanders inside it.")});
        row(&C::boxZone, since(2, stored("boxZone")));
        row(&C::dialogue, since(2, {.key = "dialogue",
                                    .label = Tr::later("Dialogue"),
                                    .max = 200,
                                    .tip = Tr::later("The first line is said to a student who comes near.")}));
        row(&C::reactions,
            since(2, {.key = "reactions",
                      .label = Tr::later("Reactions"),
                      .max = 200,
                      .tip = Tr::later("When something happens, the character can speak, run, or lead the way.")}));
        row(&C::clips, since(2, {.key = "clips", .label = Tr::later("Clips"), .edit = advanced}));
    }
};

enum class Preset { Standard, Receptionist, Classmate, Guard, Guide };

constexpr auto choices(Preset) {
    return std::to_array<Choice>({{"standard", Tr::later("Standard")},
                                  {"receptionist", Tr::later("Receptionist")},
                                  {"classmate", Tr::later("Classmate")},
                                  {"guard", Tr::later("Guard")},
                                  {"guide", Tr::later("Guide")}});
}

/// Sets the mode, speeds and distances. Looks, routes and reactions are kept, and so is any dialogue.
Character characterPreset(Preset preset, Character from = {});

} // namespace quad
