#include "fuzz.h"

/* A short run takes about a second at most. */
const struct listed_target TARGETS[] = {
    {&DATA_TARGET, 100},        {&PARAMETER_TARGET, 30}, {&PACKED_TARGET, 15},
    {&CSV_TARGET, 3000},        {&MANIFEST_TARGET, 300}, {&CHOICES_TARGET, 200},
    {&MESH_TARGET, 40},         {&ORDER_TARGET, 60},     {&REQUEST_TARGET, 20},
    {&TOWN_REQUEST_TARGET, 12}, {&SOCIETY_TARGET, 20},   {&COLONY_TARGET, 10},
    {&TOWN_TARGET, 6},          {&REPLAY_TARGET, 6},     {&WORLD_TARGET, 12},
    {&PLANET_TARGET, 12},       {&PNG_TARGET, 300},      {&MESSAGE_TARGET, 12},
    {&TABLES_TARGET, 4},        {&JOURNAL_TARGET, 20},   {0},
};
