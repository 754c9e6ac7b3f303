#include "base/json.h"
#include "harness.h"
#include "rules/csv/reader.h"
#include "rules/mods/folder.h"

#include <string.h>

#define SPECTRUM SHARED_DIR "/outside/csv-spectrum"

static void open_text(struct csv_reader *reader, const char *bytes, char separator)
{
    csv_reader_open(reader, &(struct csv_text){"test.csv", bytes, strlen(bytes)}, separator);
}

static void next_row(struct csv_reader *reader)
{
    thorp_error error;
    ck_assert_msg(csv_reader_next(reader, &error) == THORP_OK, "%s", error.message);
}

static void expect_row(struct csv_reader *reader, size_t line, const char *first,
                       const char *second)
{
    next_row(reader);
    ck_assert_uint_eq(reader->line, line);
    ck_assert_str_eq(csv_reader_cell(reader, 0), first);
    ck_assert_str_eq(csv_reader_cell(reader, 1), second);
}

START_TEST(rows_know_the_line_on_which_they_start)
{
    struct csv_reader reader;
    open_text(&reader, "\xEF\xBB\xBF\"a\",b\r\n\r\n , \n\"c\r\n\nd\",e\r\"f\"\n  \n,\" g \"", ',');
    expect_row(&reader, 1, "a", "b");
    expect_row(&reader, 4, "c\r\n\nd", "e");
    expect_row(&reader, 7, "f", "");
    expect_row(&reader, 9, "", "g");
    next_row(&reader);
    ck_assert_uint_eq(reader.cell_count, 0);
    csv_reader_close(&reader);
}
END_TEST

START_TEST(a_tab_that_separates_is_not_a_space)
{
    struct csv_reader reader;
    open_text(&reader, "\t b\n\"a\" \t\tc\n", '\t');
    expect_row(&reader, 1, "", "b");
    expect_row(&reader, 2, "a", "");
    ck_assert_str_eq(csv_reader_cell(&reader, 2), "c");
    csv_reader_close(&reader);
}
END_TEST

START_TEST(an_open_quote_is_refused_where_it_opens)
{
    struct csv_reader reader;
    thorp_error error;
    open_text(&reader, "a,b\nc,\"d\ne,f\n", ',');
    next_row(&reader);
    ck_assert_int_eq(csv_reader_next(&reader, &error), THORP_ERR_RULES);
    ck_assert_ptr_nonnull(strstr(error.message, "test.csv, line 2, column 2: a quote"));
    csv_reader_close(&reader);
}
END_TEST

static void expect_records(const struct file_contents *csv, const cJSON *records)
{
    struct csv_reader header;
    struct csv_reader reader;
    const struct csv_text text = {csv->path, csv->bytes, csv->length};
    csv_reader_open(&header, &text, ',');
    csv_reader_open(&reader, &text, ',');
    next_row(&header);
    next_row(&reader);
    for (const cJSON *record = records->child; record != NULL; record = record->next) {
        next_row(&reader);
        ck_assert_uint_eq(reader.cell_count, cJSON_GetArraySize(record));
        for (size_t at = 0; at < reader.cell_count; at++) {
            const cJSON *cell = cJSON_GetObjectItem(record, csv_reader_cell(&header, at));
            ck_assert_str_eq(csv_reader_cell(&reader, at), cJSON_GetStringValue(cell));
        }
    }
    next_row(&reader);
    ck_assert_uint_eq(reader.cell_count, 0);
    csv_reader_close(&header);
    csv_reader_close(&reader);
}

START_TEST(csv_spectrum_reads_as_its_json)
{
    if (skip_without(SPECTRUM))
        return;
    struct folder csvs = {0};
    struct folder answers = {0};
    ck_assert_int_eq(folder_open(SPECTRUM "/csvs", &csvs, NULL), THORP_OK);
    ck_assert_int_eq(folder_open(SPECTRUM "/json", &answers, NULL), THORP_OK);
    ck_assert_uint_gt(csvs.count, 0);
    ck_assert_uint_eq(csvs.count, answers.count);
    for (size_t i = 0; i < csvs.count; i++) {
        struct file_contents csv = {0};
        struct file_contents answer = {0};
        ck_assert_int_eq(folder_read(&csvs, folder_name(&csvs, i), &csv, NULL), THORP_OK);
        ck_assert_int_eq(folder_read(&answers, folder_name(&answers, i), &answer, NULL), THORP_OK);
        cJSON *records = cJSON_ParseWithLength(answer.bytes, answer.length);
        ck_assert_int_gt(cJSON_GetArraySize(records), 0);
        expect_records(&csv, records);
        cJSON_Delete(records);
        file_contents_free(&csv);
        file_contents_free(&answer);
    }
    folder_close(&csvs);
    folder_close(&answers);
}
END_TEST

TESTS(rows_know_the_line_on_which_they_start, a_tab_that_separates_is_not_a_space,
      an_open_quote_is_refused_where_it_opens, csv_spectrum_reads_as_its_json)
