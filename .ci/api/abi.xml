<abi-corpus version='2.1' soname='libthorp.so.0.1'>
  <elf-function-symbols>
    <elf-symbol name='thorp_array_def_init' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_building_def_init' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_call_append' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_call_original' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_call_read' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_call_remove' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_call_row_of' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_call_write' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_call_write_text' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_changes_release' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_clock_init' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_colony_advance' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_colony_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_colony_hash_every_tick' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_colony_planet' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_colony_refresh_world' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_colony_save_replay' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_colony_save_replay_bytes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_colony_society' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_colony_start_world' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_colony_work' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_colony_world' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_csv_read' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_draw' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_event_name' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_frame_column' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_frame_column_count' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_frame_find' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_frame_release' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_frame_rows' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_frame_text' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_free' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_image_def_init' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_label_regions' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_list_actions' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_list_queries' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_mesh_def_init' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_mesher_chunk' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_mesher_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_mesher_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_mesher_update' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_mod_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_mod_editor_add_row' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_mod_editor_before' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_mod_editor_changes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_mod_editor_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_mod_editor_is_unsaved' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_mod_editor_open' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_mod_editor_remove_row' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_mod_editor_revert' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_mod_editor_rules' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_mod_editor_save' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_mod_editor_set' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_mods_add' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_mods_at' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_mods_check' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_mods_def_init' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_mods_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_mods_find' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_mods_folder' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_mods_move' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_mods_rules' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_mods_save' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_mods_scan' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_mods_switch' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_net_client_answers' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_net_client_colony' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_net_client_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_net_client_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_net_client_desync' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_net_client_differences' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_net_client_host_tick' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_net_client_receive' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_net_client_send' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_net_client_state' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_net_client_step' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_net_client_submit' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_net_host_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_net_host_def_init' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_net_host_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_net_host_drop' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_net_host_peers' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_net_host_receive' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_net_host_send' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_planet_def_init' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_planet_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_planet_distance' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_planet_find_tile' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_planet_fork' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_planet_generate' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_planet_grid' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_planet_hash' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_planet_load' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_planet_load_bytes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_planet_rules' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_planet_save' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_planet_save_bytes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_planet_seed' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_planet_set_state' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_planet_start' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_planet_surface' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_planet_table' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_planet_tile_count' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_png_read' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_pool_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_pool_release' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_refuse' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_replay_advance' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_replay_approach' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_replay_colony' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_replay_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_replay_first_tick' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_replay_last_tick' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_replay_load' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_replay_load_bytes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_replay_peek' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_replay_seek' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_replay_tick' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_rules_builder_add_mod' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_rules_builder_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_rules_builder_finish' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_rules_builder_release' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_rules_builder_set_flag' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_rules_builder_set_number' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_rules_builder_set_text' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_rules_check_live' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_rules_colour_at' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_rules_column' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_rules_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_rules_default_at' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_rules_extend' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_rules_file' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_rules_file_count' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_rules_find' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_rules_find_file' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_rules_fingerprint' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_rules_mesh_at' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_rules_mod' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_rules_network_fingerprint' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_rules_pack' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_rules_release' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_rules_retain' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_rules_row_count' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_rules_row_key' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_rules_row_source' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_rules_source_at' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_rules_to_csv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_rules_unpack' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_rules_value_at' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_rules_warning' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_save_kind' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_set_allocator' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_set_logger' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_sim_check_action' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_sim_day' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_sim_def_init' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_sim_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_sim_diff' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_sim_fork' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_sim_fork_with_rule' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_sim_generation' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_sim_hash' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_sim_kind_of' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_sim_list_actions' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_sim_load' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_sim_load_bytes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_sim_notes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_sim_query' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_sim_rules' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_sim_run' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_sim_save' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_sim_save_bytes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_sim_seed' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_sim_set_hook' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_sim_set_note' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_sim_step' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_sim_submit' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_sim_table' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_sim_table_name' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_sim_tick' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_sim_view' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_simulation_version' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_society_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_town_audit' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_town_def_init' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_town_generate' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_town_of_building' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_tracker_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_tracker_def_init' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_tracker_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_tracker_update' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_version' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_walker_check' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_world_biome_map' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_world_biome_name' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_world_bounds' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_world_cast_ray' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_world_census' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_world_def_init' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_world_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_world_dirty_chunks' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_world_find_path' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_world_fork' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_world_from_array' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_world_from_image' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_world_generate' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_world_harvest' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_world_hash' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_world_is_blocked' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_world_load' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_world_load_bytes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_world_mesh' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_world_mesh_chunk' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_world_nearest_standable' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_world_plant_at' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_world_reaches' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_world_region_map' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_world_regrow' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_world_rock_at' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_world_rules' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_world_save' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_world_save_bytes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_world_seed' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_world_set_terrain' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_world_standable' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_world_surface' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_world_table' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_world_table_name' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_world_things_in_chunk' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_world_tile_side' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_world_tops' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_world_version' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='thorp_world_voxels' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
  </elf-function-symbols>
  <elf-variable-symbols>
    <elf-symbol name='type_thorp_allocator' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_argument' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_argument_type' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_array_def' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_box' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_building_def' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_call' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_callback' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_cast' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_change' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_changes' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_clock' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_column' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_column_top' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_csv_column' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_engine' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_error' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_extension' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_frame' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_grid' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_held_cell' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_hit' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_hook' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_image' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_image_def' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_land' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_log_level' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_logger' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_map_color' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_measure' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_mesh' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_mesh_def' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_mesher' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_mod_about' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_mod_editor' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_mod_info' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_mod_kind' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_mod_network' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_mod_state' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_mods' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_mods_def' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_nearest_def' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_net_client' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_net_desync' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_net_host' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_net_host_def' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_net_permit' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_net_request' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_net_state' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_odd_pixels' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_opinion' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_own_action' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_own_column' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_own_job' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_own_listener' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_own_parameter' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_own_stage' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_own_table' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_own_verb' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_part_mesh' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_part_paint' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_path' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_path_def' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_person' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_planet' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_planet_def' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_png' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_pool' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_progress' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_ray' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_reader' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_replay' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_rule' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_rule_function' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_rule_result' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_rules' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_rules_address' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_rules_builder' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_rules_column_info' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_rules_file_info' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_rules_type' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_rules_value' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_sim' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_sim_def' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_sim_kind' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_stage_function' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_stage_point' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_stances' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_status' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_surface' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_talk' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_town_def' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_tracker' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_tracker_def' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_type' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_verb_object' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_walker' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_watcher' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_world' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_thorp_world_def' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='value_of_THORP_CHUNK_SIDE' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='value_of_THORP_HASH_SIZE' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='value_of_THORP_MAX_CALL_DEPTH' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='value_of_THORP_MAX_COLONISTS' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='value_of_THORP_MAX_EXTENSIONS' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='value_of_THORP_MAX_GRID_CELLS' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='value_of_THORP_MAX_HELD_COST' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='value_of_THORP_MAX_MODS' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='value_of_THORP_MAX_NAME_BYTES' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='value_of_THORP_MAX_NEIGHBORS' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='value_of_THORP_MAX_NOTES' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='value_of_THORP_MAX_NOTE_BYTES' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='value_of_THORP_MAX_PARAMETERS' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='value_of_THORP_MAX_PART_TRIANGLES' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='value_of_THORP_MAX_PEOPLE' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='value_of_THORP_MAX_THREADS' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='value_of_THORP_MAX_WALKER_HEIGHT' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='value_of_THORP_MAX_WALKER_WIDTH' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='value_of_THORP_MAX_WORLD_HEIGHT' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='value_of_THORP_MAX_WORLD_SIDE' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='value_of_THORP_MESSAGE_SIZE' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='value_of_THORP_NET_MAX_CHECK_TICKS' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='value_of_THORP_NET_MAX_PEERS' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='value_of_THORP_NET_MAX_REQUEST_BYTES' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='value_of_THORP_SECONDS_PER_DAY' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='value_of_THORP_TALK_DRAWS' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='value_of_THORP_TICKS_PER_SECOND' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
  </elf-variable-symbols>
  <abi-instr address-size='64' path='thorp.c' language='LANG_C11'>
    <type-decl name='bool' size-in-bits='8' id='c894953d'/>
    <type-decl name='char' size-in-bits='8' id='a84c031d'/>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='8192' id='b54ce520'>
      <subrange length='1024' type-id='f0981eeb' id='c60446f8'/>
    </array-type-def>
    <type-decl name='double' size-in-bits='64' id='a0eb0f08'/>
    <enum-decl name='THORP_CHUNK_SIDE_value' id='a0d5b203'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='THORP_CHUNK_SIDE_is' value='16'/>
    </enum-decl>
    <enum-decl name='THORP_HASH_SIZE_value' id='2682bd12'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='THORP_HASH_SIZE_is' value='33'/>
    </enum-decl>
    <enum-decl name='THORP_MAX_CALL_DEPTH_value' id='d8c93527'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='THORP_MAX_CALL_DEPTH_is' value='16'/>
    </enum-decl>
    <enum-decl name='THORP_MAX_COLONISTS_value' id='3992e2a9'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='THORP_MAX_COLONISTS_is' value='50000'/>
    </enum-decl>
    <enum-decl name='THORP_MAX_EXTENSIONS_value' id='adaab51b'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='THORP_MAX_EXTENSIONS_is' value='32'/>
    </enum-decl>
    <enum-decl name='THORP_MAX_GRID_CELLS_value' id='5f7bd95b'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='THORP_MAX_GRID_CELLS_is' value='1073741824'/>
    </enum-decl>
    <enum-decl name='THORP_MAX_HELD_COST_value' id='fb17420a'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='THORP_MAX_HELD_COST_is' value='1000000'/>
    </enum-decl>
    <enum-decl name='THORP_MAX_MODS_value' id='cda7691c'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='THORP_MAX_MODS_is' value='512'/>
    </enum-decl>
    <enum-decl name='THORP_MAX_NAME_BYTES_value' id='50a2662a'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='THORP_MAX_NAME_BYTES_is' value='256'/>
    </enum-decl>
    <enum-decl name='THORP_MAX_NEIGHBORS_value' id='267c5e68'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='THORP_MAX_NEIGHBORS_is' value='6'/>
    </enum-decl>
    <enum-decl name='THORP_MAX_NOTES_value' id='1b274d36'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='THORP_MAX_NOTES_is' value='256'/>
    </enum-decl>
    <enum-decl name='THORP_MAX_NOTE_BYTES_value' id='8101928d'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='THORP_MAX_NOTE_BYTES_is' value='1048576'/>
    </enum-decl>
    <enum-decl name='THORP_MAX_PARAMETERS_value' id='9d3dc921'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='THORP_MAX_PARAMETERS_is' value='12'/>
    </enum-decl>
    <enum-decl name='THORP_MAX_PART_TRIANGLES_value' id='f2309bc2'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='THORP_MAX_PART_TRIANGLES_is' value='4096'/>
    </enum-decl>
    <enum-decl name='THORP_MAX_PEOPLE_value' id='cf6ff026'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='THORP_MAX_PEOPLE_is' value='1000000'/>
    </enum-decl>
    <enum-decl name='THORP_MAX_THREADS_value' id='69ed4606'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='THORP_MAX_THREADS_is' value='1024'/>
    </enum-decl>
    <enum-decl name='THORP_MAX_WALKER_HEIGHT_value' id='dd6afc9f'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='THORP_MAX_WALKER_HEIGHT_is' value='48'/>
    </enum-decl>
    <enum-decl name='THORP_MAX_WALKER_WIDTH_value' id='87236e34'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='THORP_MAX_WALKER_WIDTH_is' value='16'/>
    </enum-decl>
    <enum-decl name='THORP_MAX_WORLD_HEIGHT_value' id='ab32b07f'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='THORP_MAX_WORLD_HEIGHT_is' value='256'/>
    </enum-decl>
    <enum-decl name='THORP_MAX_WORLD_SIDE_value' id='6877a377'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='THORP_MAX_WORLD_SIDE_is' value='4096'/>
    </enum-decl>
    <enum-decl name='THORP_MESSAGE_SIZE_value' id='8d5077c7'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='THORP_MESSAGE_SIZE_is' value='1024'/>
    </enum-decl>
    <enum-decl name='THORP_NET_MAX_CHECK_TICKS_value' id='6d06bf8a'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='THORP_NET_MAX_CHECK_TICKS_is' value='100'/>
    </enum-decl>
    <enum-decl name='THORP_NET_MAX_PEERS_value' id='878e4a72'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='THORP_NET_MAX_PEERS_is' value='64'/>
    </enum-decl>
    <enum-decl name='THORP_NET_MAX_REQUEST_BYTES_value' id='a5b21122'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='THORP_NET_MAX_REQUEST_BYTES_is' value='65536'/>
    </enum-decl>
    <enum-decl name='THORP_SECONDS_PER_DAY_value' id='265ac6da'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='THORP_SECONDS_PER_DAY_is' value='1500'/>
    </enum-decl>
    <enum-decl name='THORP_TALK_DRAWS_value' id='e0cb4f0c'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='THORP_TALK_DRAWS_is' value='4'/>
    </enum-decl>
    <enum-decl name='THORP_TICKS_PER_SECOND_value' id='2df25fa1'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='THORP_TICKS_PER_SECOND_is' value='20'/>
    </enum-decl>
    <enum-decl name='thorp_argument_type' id='e3e1b2cc'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='THORP_ARGUMENT_OTHER' value='0'/>
      <enumerator name='THORP_ARGUMENT_PERSON' value='1'/>
      <enumerator name='THORP_ARGUMENT_PEOPLE' value='2'/>
      <enumerator name='THORP_ARGUMENT_FLAG' value='3'/>
      <enumerator name='THORP_ARGUMENT_PLACE' value='4'/>
      <enumerator name='THORP_ARGUMENT_NUMBER' value='5'/>
      <enumerator name='THORP_ARGUMENT_INTEGER' value='6'/>
      <enumerator name='THORP_ARGUMENT_TEXT' value='7'/>
      <enumerator name='THORP_ARGUMENT_KEY' value='8'/>
    </enum-decl>
    <enum-decl name='thorp_log_level' id='ec76d59b'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='THORP_LOG_DEBUG' value='1'/>
      <enumerator name='THORP_LOG_INFO' value='2'/>
      <enumerator name='THORP_LOG_WARNING' value='3'/>
      <enumerator name='THORP_LOG_ERROR' value='4'/>
    </enum-decl>
    <enum-decl name='thorp_measure' id='4543bcbc'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='THORP_MEASURE_CLUSTERING' value='1'/>
      <enumerator name='THORP_MEASURE_MODULARITY' value='2'/>
    </enum-decl>
    <enum-decl name='thorp_mod_kind' id='a22f5ad3'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='THORP_MOD_BUNDLED' value='0'/>
      <enumerator name='THORP_MOD_INSTALLED' value='1'/>
      <enumerator name='THORP_MOD_ADDED' value='2'/>
    </enum-decl>
    <enum-decl name='thorp_mod_network' id='616e2715'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='THORP_MOD_REQUIRED' value='0'/>
      <enumerator name='THORP_MOD_CLIENT' value='1'/>
      <enumerator name='THORP_MOD_HOST' value='2'/>
    </enum-decl>
    <enum-decl name='thorp_mod_state' id='90d85f46'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='THORP_MOD_ACTIVE' value='0'/>
      <enumerator name='THORP_MOD_OFF' value='1'/>
      <enumerator name='THORP_MOD_BLOCKED' value='2'/>
      <enumerator name='THORP_MOD_HIDDEN' value='3'/>
    </enum-decl>
    <enum-decl name='thorp_net_state' id='c3693db5'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='THORP_NET_JOINING' value='0'/>
      <enumerator name='THORP_NET_FOLLOWING' value='1'/>
      <enumerator name='THORP_NET_REFUSED' value='2'/>
      <enumerator name='THORP_NET_COMPARING' value='3'/>
      <enumerator name='THORP_NET_DESYNCED' value='4'/>
    </enum-decl>
    <enum-decl name='thorp_part_paint' id='24efa786'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='THORP_PAINT_BODY' value='0'/>
      <enumerator name='THORP_PAINT_PATTERN' value='1'/>
      <enumerator name='THORP_PAINT_ACCENT' value='2'/>
      <enumerator name='THORP_PAINT_PALE' value='3'/>
      <enumerator name='THORP_PAINT_DARK' value='4'/>
    </enum-decl>
    <enum-decl name='thorp_reader' id='3db7b27f'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='THORP_READER_SOCIETY' value='1'/>
      <enumerator name='THORP_READER_COLONY' value='2'/>
      <enumerator name='THORP_READER_WORLD' value='4'/>
      <enumerator name='THORP_READER_PLANET' value='8'/>
      <enumerator name='THORP_READER_VIEWER' value='16'/>
    </enum-decl>
    <enum-decl name='thorp_rule_result' id='5985c836'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='THORP_RULE_FAILED' value='0'/>
      <enumerator name='THORP_RULE_DONE' value='1'/>
      <enumerator name='THORP_RULE_INTERRUPTED' value='2'/>
    </enum-decl>
    <enum-decl name='thorp_rules_type' id='00496404'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='THORP_RULES_NUMBER' value='1'/>
      <enumerator name='THORP_RULES_INTEGER' value='2'/>
      <enumerator name='THORP_RULES_FLAG' value='3'/>
      <enumerator name='THORP_RULES_TEXT' value='4'/>
      <enumerator name='THORP_RULES_CHOICE' value='5'/>
      <enumerator name='THORP_RULES_REFERENCE' value='6'/>
      <enumerator name='THORP_RULES_COLOUR' value='7'/>
      <enumerator name='THORP_RULES_LIST' value='8'/>
    </enum-decl>
    <enum-decl name='thorp_sim_kind' id='5f6e601e'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='THORP_SOCIETY' value='1'/>
      <enumerator name='THORP_COLONY' value='2'/>
    </enum-decl>
    <enum-decl name='thorp_stage_point' id='f225a91f'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='THORP_AFTER_RELIEF' value='1'/>
      <enumerator name='THORP_AFTER_COVER' value='2'/>
      <enumerator name='THORP_AFTER_ALL' value='3'/>
    </enum-decl>
    <enum-decl name='thorp_status' id='f125e09e'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='THORP_OK' value='0'/>
      <enumerator name='THORP_ERR_ARGUMENT' value='1'/>
      <enumerator name='THORP_ERR_MEMORY' value='2'/>
      <enumerator name='THORP_ERR_RULES' value='3'/>
      <enumerator name='THORP_ERR_ACTION' value='4'/>
      <enumerator name='THORP_ERR_SAVE' value='5'/>
      <enumerator name='THORP_ERR_LIMIT' value='6'/>
      <enumerator name='THORP_ERR_BUSY' value='7'/>
      <enumerator name='THORP_ERR_CANCELLED' value='8'/>
      <enumerator name='THORP_ERR_ORDER' value='9'/>
      <enumerator name='THORP_ERR_REPLAY' value='10'/>
      <enumerator name='THORP_ERR_CALLBACK' value='11'/>
      <enumerator name='THORP_ERR_NET' value='12'/>
      <enumerator name='THORP_ERR_DESYNC' value='13'/>
    </enum-decl>
    <enum-decl name='thorp_surface' id='1908ccaf'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='THORP_SURFACE_LAND' value='0'/>
      <enumerator name='THORP_SURFACE_WATER' value='1'/>
    </enum-decl>
    <enum-decl name='thorp_type' id='d9a3765c'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='THORP_INT32' value='1'/>
      <enumerator name='THORP_INT64' value='2'/>
      <enumerator name='THORP_UINT64' value='3'/>
      <enumerator name='THORP_FLOAT32' value='4'/>
      <enumerator name='THORP_FLOAT64' value='5'/>
      <enumerator name='THORP_TEXT' value='6'/>
      <enumerator name='THORP_UINT8' value='7'/>
    </enum-decl>
    <enum-decl name='thorp_verb_object' id='5e8ca879'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='THORP_TAKES_NOTHING' value='0'/>
      <enumerator name='THORP_TAKES_PLACE' value='1'/>
      <enumerator name='THORP_TAKES_AREA' value='2'/>
      <enumerator name='THORP_TAKES_PERSON' value='3'/>
      <enumerator name='THORP_TAKES_ITEMS' value='4'/>
    </enum-decl>
    <type-decl name='float' size-in-bits='32' id='a6c45d85'/>
    <array-type-def dimensions='1' type-id='a6c45d85' size-in-bits='64' id='83214edf'>
      <subrange length='2' type-id='f0981eeb' id='52efc4ef'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a6c45d85' size-in-bits='96' id='c723f882'>
      <subrange length='3' type-id='f0981eeb' id='56f209d2'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a6c45d85' size-in-bits='128' id='87305fb5'>
      <subrange length='4' type-id='f0981eeb' id='16fe7105'/>
    </array-type-def>
    <type-decl name='int' size-in-bits='32' id='95e97e5e'/>
    <array-type-def dimensions='1' type-id='3ff5601b' size-in-bits='64' id='e46d7c38'>
      <subrange length='2' type-id='f0981eeb' id='52efc4ef'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='3ff5601b' size-in-bits='96' id='e86b43ed'>
      <subrange length='3' type-id='f0981eeb' id='56f209d2'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='9da381c4' size-in-bits='128' id='eded4775'>
      <subrange length='2' type-id='f0981eeb' id='52efc4ef'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='9da381c4' size-in-bits='192' id='e9ef7fc0'>
      <subrange length='3' type-id='f0981eeb' id='56f209d2'/>
    </array-type-def>
    <type-decl name='long int' size-in-bits='64' id='95e97e5f'/>
    <type-decl name='short int' size-in-bits='16' id='95e97e60'/>
    <class-decl name='thorp_allocator' size-in-bits='320' is-struct='yes' visibility='default' id='6c48733a'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='allocate' type-id='71b26e6e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='release' type-id='25b36430' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='context' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='for_cjson' type-id='c894953d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='thorp_argument' size-in-bits='512' is-struct='yes' visibility='default' id='f3c63aae'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='number' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='text' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='ids' type-id='1f526493' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='count' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='id' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='place' type-id='e86b43ed' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='type' type-id='38f43fa0' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='480'>
        <var-decl name='given' type-id='c894953d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='thorp_array_def' size-in-bits='896' is-struct='yes' visibility='default' id='41ea69e2'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='seed' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='ids' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='shape' type-id='e9ef7fc0' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='strides' type-id='e9ef7fc0' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='id_bytes' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='608'>
        <var-decl name='ids_signed' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='616'>
        <var-decl name='ids_swapped' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='palette' type-id='13956559' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='palette_count' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='engine' type-id='cffdcb20' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='watcher' type-id='0be1a32e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='thorp_box' size-in-bits='192' is-struct='yes' visibility='default' id='12af6e7a'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='min' type-id='e86b43ed' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='end' type-id='e86b43ed' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='thorp_building_def' size-in-bits='384' is-struct='yes' visibility='default' id='cf61aedd'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='style' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='plan' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='width' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='depth' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='rise' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='floors' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='facing' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='mirrored' type-id='c894953d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='thorp_call' size-in-bits='832' is-struct='yes' visibility='default' id='1b206301'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='context' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='sim' type-id='4b27649a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='name' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='arguments' type-id='bf661ce7' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='argument_count' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='json' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='created' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='may_refuse' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='544'>
        <var-decl name='who' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='what' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='608'>
        <var-decl name='box' type-id='d7833ad1' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='thorp_cast' size-in-bits='320' is-struct='yes' visibility='default' id='012d0606'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='districts' type-id='1f526493' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='stances' type-id='171076b1' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='subject_count' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='opinions' type-id='2a815e18' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='opinion_count' type-id='b59d7dce' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='thorp_change' size-in-bits='128' is-struct='yes' visibility='default' id='8598b355'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='opinion' type-id='83214edf' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='stance' type-id='83214edf' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='thorp_changes' size-in-bits='192' is-struct='yes' visibility='default' id='756204d2'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='added' type-id='0c8b7de4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='changed' type-id='0c8b7de4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='removed' type-id='0c8b7de4' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='thorp_clock' size-in-bits='448' is-struct='yes' visibility='default' id='e5096955'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='speed' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='budget' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='until' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='share' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='taken' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='dropped' type-id='9c313c2d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='thorp_column' size-in-bits='448' is-struct='yes' visibility='default' id='adca4b5f'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='type' type-id='f57fcf90' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='data' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='width' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='parts' type-id='13956559' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='label_count' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='labels' type-id='13956559' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='thorp_column_top' size-in-bits='48' is-struct='yes' visibility='default' id='124582fb'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='surface' type-id='23bd8cb5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='16'>
        <var-decl name='depth' type-id='23bd8cb5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='ground' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='40'>
        <var-decl name='fluid' type-id='b96825af' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='thorp_csv_column' size-in-bits='128' is-struct='yes' visibility='default' id='2bccf1d2'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='largest' type-id='a0eb0f08' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='thorp_engine' size-in-bits='448' is-struct='yes' visibility='default' id='17758083'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='pool' type-id='0771dc8b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='max_lanes' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='rule' type-id='72c57114' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='extensions' type-id='302a8a38' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='extension_count' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='known_rules' type-id='ed36bfef' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='thorp_error' size-in-bits='8224' is-struct='yes' visibility='default' id='f8a18b29'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='status' type-id='d3cc501a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='message' type-id='b54ce520' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='thorp_extension' size-in-bits='640' is-struct='yes' visibility='default' id='77e29512'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='name' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='version' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='context' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='tables' type-id='cbb4ff7f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='actions' type-id='366a67bf' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='jobs' type-id='cc0872b2' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='verbs' type-id='f25c0ace' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='listeners' type-id='ca972911' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='stages' type-id='1531d0b5' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='thorp_grid' size-in-bits='192' is-struct='yes' visibility='default' id='06b5dfb9'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='values' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='shape' type-id='e46d7c38' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='value_bytes' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='thorp_held_cell' size-in-bits='128' is-struct='yes' visibility='default' id='4db4ce47'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='cell' type-id='e86b43ed' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='cost' type-id='a6c45d85' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='thorp_hit' size-in-bits='288' is-struct='yes' visibility='default' id='c6ee5e32'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='found' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='cell' type-id='e86b43ed' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='normal' type-id='e86b43ed' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='distance' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='terrain' type-id='b96825af' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='thorp_image' size-in-bits='128' is-struct='yes' visibility='default' id='a2ef3f02'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='width' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='height' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='rgba' type-id='ae3e8ca6' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='thorp_image_def' size-in-bits='768' is-struct='yes' visibility='default' id='24af95b6'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='seed' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='png' type-id='17c8229f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='scale' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='height' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='colors' type-id='78e04248' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='color_count' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='odd_pixels' type-id='5e1eab44' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='engine' type-id='cffdcb20' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='watcher' type-id='0be1a32e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='thorp_land' size-in-bits='576' is-struct='yes' visibility='default' id='968bc6f4'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='context' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='rules' type-id='ed36bfef' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='seed' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='shape' type-id='e86b43ed' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='heights' type-id='361f7a7d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='covers' type-id='ae3e8ca6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='world' type-id='2a2219bb' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='thorp_logger' size-in-bits='256' is-struct='yes' visibility='default' id='45a356ad'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='write' type-id='99456a1b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='context' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='least' type-id='36cc07ef' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='thorp_map_color' size-in-bits='128' is-struct='yes' visibility='default' id='82267455'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='rgb' type-id='d3490169' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='biome' type-id='80f4b756' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='thorp_mesh' size-in-bits='128' is-struct='yes' visibility='default' id='9e536c34'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='vertices' type-id='0c8b7de4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='triangles' type-id='0c8b7de4' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='thorp_mesh_def' size-in-bits='256' is-struct='yes' visibility='default' id='df9560a8'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='visible_only' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='72'>
        <var-decl name='sides' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='80'>
        <var-decl name='textured' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='cutaway' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='engine' type-id='cffdcb20' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='left_out' type-id='cfe2266a' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='thorp_mod_about' size-in-bits='448' is-struct='yes' visibility='default' id='2e101871'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='id' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='name' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='version' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='authors' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='description' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='network' type-id='e25001c9' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='thorp_mod_info' size-in-bits='320' is-struct='yes' visibility='default' id='d6e5e140'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='about' type-id='92242418' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='folder' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='kind' type-id='190f3bb7' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='state' type-id='2fd35a4a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='reason' type-id='80f4b756' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='thorp_mods_def' size-in-bits='256' is-struct='yes' visibility='default' id='5a3f319c'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='home' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='bundled' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='ignores_choices' type-id='c894953d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='thorp_nearest_def' size-in-bits='512' is-struct='yes' visibility='default' id='4f34bf21'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='walker' type-id='40401bd2' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='cell' type-id='e86b43ed' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='within' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='start' type-id='1f526493' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='held' type-id='30fc752a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='held_count' type-id='b59d7dce' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='thorp_net_desync' size-in-bits='512' is-struct='yes' visibility='default' id='abb97d11'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='tick' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='agreed_tick' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='message' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='compared_tick' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='table' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='column' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='row' type-id='9da381c4' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='thorp_net_host_def' size-in-bits='256' is-struct='yes' visibility='default' id='af8bdfcf'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='check_ticks' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='audit_ticks' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='permit' type-id='4fde39df' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='context' type-id='eaa32e2f' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='thorp_net_request' size-in-bits='320' is-struct='yes' visibility='default' id='e36c191a'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='peer' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='tick' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='action' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='arguments' type-id='80f4b756' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='thorp_odd_pixels' size-in-bits='256' is-struct='yes' visibility='default' id='54662a0e'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='near' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='far' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='first_x' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='first_y' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='first_rgb' type-id='d3490169' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='thorp_opinion' size-in-bits='128' is-struct='yes' visibility='default' id='1b501945'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='who' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='other' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='opinion' type-id='a0eb0f08' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='thorp_own_action' size-in-bits='320' is-struct='yes' visibility='default' id='60e98012'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='handler' type-id='dd81d5e3' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='parameters' type-id='3267dbfe' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='description' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='replaces' type-id='c894953d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='thorp_own_column' size-in-bits='128' is-struct='yes' visibility='default' id='4311c9d2'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='type' type-id='f57fcf90' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='thorp_own_job' size-in-bits='512' is-struct='yes' visibility='default' id='525fe78b'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='effect' type-id='dd81d5e3' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='label' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='work_type' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='seconds' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='radius' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='gesture' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='phrases' type-id='80f4b756' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='thorp_own_listener' size-in-bits='192' is-struct='yes' visibility='default' id='5d0a1e10'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='event' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='hear' type-id='dd81d5e3' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='period' type-id='9da381c4' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='thorp_own_parameter' size-in-bits='384' is-struct='yes' visibility='default' id='f076e5b7'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='type' type-id='38f43fa0' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='optional' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='low' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='high' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='file' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='description' type-id='80f4b756' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='thorp_own_stage' size-in-bits='128' is-struct='yes' visibility='default' id='06725b16'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='point' type-id='9a6f5463' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='run' type-id='9e2f3d3b' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='thorp_own_table' size-in-bits='256' is-struct='yes' visibility='default' id='c98b628c'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='columns' type-id='288cce27' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='rows' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='per_person' type-id='c894953d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='thorp_own_verb' size-in-bits='256' is-struct='yes' visibility='default' id='d43092fd'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='handler' type-id='dd81d5e3' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='takes' type-id='b2d79655' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='phrases' type-id='80f4b756' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='thorp_part_mesh' size-in-bits='384' is-struct='yes' visibility='default' id='8dac6f60'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='vertex_count' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='triangle_count' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='positions' type-id='bc47ccdc' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='corners' type-id='a6798dcc' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='paints' type-id='9f7200cf' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='thorp_path' size-in-bits='192' is-struct='yes' visibility='default' id='327013de'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='cells' type-id='4aafb922' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='count' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='cost' type-id='a0eb0f08' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='thorp_path_def' size-in-bits='576' is-struct='yes' visibility='default' id='122d0342'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='walker' type-id='40401bd2' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='start' type-id='e86b43ed' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='goal' type-id='e86b43ed' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='held' type-id='30fc752a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='held_count' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='straighten' type-id='c894953d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='thorp_person' size-in-bits='448' is-struct='yes' visibility='default' id='29b13798'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='profession' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='traits' type-id='a6370261' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='first_name' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='last_name' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='sex' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='xenotype' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='age' type-id='a6370261' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='thorp_planet_def' size-in-bits='192' is-struct='yes' visibility='default' id='0b346223'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='seed' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='engine' type-id='cffdcb20' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='thorp_png' size-in-bits='192' is-struct='yes' visibility='default' id='7f71eb94'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='path' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='bytes' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='byte_count' type-id='b59d7dce' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='thorp_ray' size-in-bits='384' is-struct='yes' visibility='default' id='4299a0d7'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='origin' type-id='c723f882' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='direction' type-id='c723f882' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='length' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='cutaway' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='fluids' type-id='c894953d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='thorp_rule' size-in-bits='256' is-struct='yes' visibility='default' id='13d968bb'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='version' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='function' type-id='9cc8bc9b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='context' type-id='eaa32e2f' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='thorp_rules_address' size-in-bits='192' is-struct='yes' visibility='default' id='dc369c13'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='file' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='row' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='column' type-id='b59d7dce' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='thorp_rules_column_info' size-in-bits='512' is-struct='yes' visibility='default' id='b85410d4'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='type' type-id='31199ff8' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='unit' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='minimum' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='maximum' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='options' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='read_by' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='416'>
        <var-decl name='live' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='description' type-id='80f4b756' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='thorp_rules_file_info' size-in-bits='320' is-struct='yes' visibility='default' id='6f7d4c28'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='key' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='column_count' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='read_by' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='description' type-id='80f4b756' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='thorp_rules_value' size-in-bits='128' is-struct='yes' visibility='default' id='b9ada48a'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='number' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='text' type-id='80f4b756' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='thorp_sim_def' size-in-bits='512' is-struct='yes' visibility='default' id='63410220'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='seed' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='people' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='names' type-id='13956559' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='measures' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='engine' type-id='cffdcb20' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='details' type-id='20c5b885' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='cast' type-id='0a414c07' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='thorp_stances' size-in-bits='128' is-struct='yes' visibility='default' id='16bb7a1a'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='subject' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='values' type-id='a6370261' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='thorp_talk' size-in-bits='640' is-struct='yes' visibility='default' id='fe5229a7'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='id' type-id='e46d7c38' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='district' type-id='e46d7c38' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='first_trait' type-id='e46d7c38' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='topic' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='subject' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='stance' type-id='83214edf' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='opinion' type-id='83214edf' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='mood' type-id='83214edf' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='reputation' type-id='83214edf' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='draw' type-id='87305fb5' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='thorp_town_def' size-in-bits='640' is-struct='yes' visibility='default' id='a938a76d'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='seed' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='style' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='town_size' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='planet' type-id='f5647380' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='tile' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='features' type-id='13956559' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='feature_count' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='engine' type-id='cffdcb20' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='watcher' type-id='0be1a32e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='thorp_tracker_def' size-in-bits='448' is-struct='yes' visibility='default' id='961242eb'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='query' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='arguments' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='table' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='key' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='columns' type-id='13956559' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='column_count' type-id='b59d7dce' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='thorp_walker' size-in-bits='128' is-struct='yes' visibility='default' id='dbaaa21f'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='width' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='height' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='step_up' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='max_drop' type-id='3ff5601b' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='thorp_watcher' size-in-bits='128' is-struct='yes' visibility='default' id='f4cfa6f7'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='report' type-id='2f8b14dd' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='context' type-id='eaa32e2f' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='thorp_world_def' size-in-bits='704' is-struct='yes' visibility='default' id='c6edce93'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='seed' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='columns' type-id='eded4775' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='height' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='planet' type-id='f5647380' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='tile' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='features' type-id='13956559' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='feature_count' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='engine' type-id='cffdcb20' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='watcher' type-id='0be1a32e' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='__int16_t' type-id='95e97e60' id='03896e23'/>
    <typedef-decl name='__int32_t' type-id='95e97e5e' id='33f57a65'/>
    <typedef-decl name='__int64_t' type-id='95e97e5f' id='0c9942d2'/>
    <typedef-decl name='__uint32_t' type-id='f0981eec' id='62f1140c'/>
    <typedef-decl name='__uint64_t' type-id='f0981eeb' id='8910171f'/>
    <typedef-decl name='__uint8_t' type-id='002ac4a6' id='c51d6389'/>
    <typedef-decl name='int16_t' type-id='03896e23' id='23bd8cb5'/>
    <typedef-decl name='int32_t' type-id='33f57a65' id='3ff5601b'/>
    <typedef-decl name='int64_t' type-id='0c9942d2' id='9da381c4'/>
    <typedef-decl name='size_t' type-id='f0981eeb' id='b59d7dce'/>
    <typedef-decl name='thorp_allocator' type-id='6c48733a' id='7172522d'/>
    <typedef-decl name='thorp_argument' type-id='f3c63aae' id='04e43447'/>
    <typedef-decl name='thorp_argument_type' type-id='e3e1b2cc' id='38f43fa0'/>
    <typedef-decl name='thorp_array_def' type-id='41ea69e2' id='bd402195'/>
    <typedef-decl name='thorp_box' type-id='12af6e7a' id='d7833ad1'/>
    <typedef-decl name='thorp_building_def' type-id='cf61aedd' id='64ebc384'/>
    <typedef-decl name='thorp_call' type-id='1b206301' id='7bf36738'/>
    <typedef-decl name='thorp_callback' type-id='dec972a7' id='dd81d5e3'/>
    <typedef-decl name='thorp_cast' type-id='012d0606' id='9604d947'/>
    <typedef-decl name='thorp_change' type-id='8598b355' id='1f298730'/>
    <typedef-decl name='thorp_changes' type-id='756204d2' id='515fee79'/>
    <typedef-decl name='thorp_clock' type-id='e5096955' id='8b3b162e'/>
    <typedef-decl name='thorp_column' type-id='adca4b5f' id='2faa0702'/>
    <typedef-decl name='thorp_column_top' type-id='124582fb' id='8f6d84a6'/>
    <typedef-decl name='thorp_csv_column' type-id='2bccf1d2' id='1123fa4f'/>
    <typedef-decl name='thorp_engine' type-id='17758083' id='ac651afa'/>
    <typedef-decl name='thorp_error' type-id='f8a18b29' id='db7ee25e'/>
    <typedef-decl name='thorp_extension' type-id='77e29512' id='986e9345'/>
    <typedef-decl name='thorp_frame' type-id='923524be' id='1bb371e5'/>
    <typedef-decl name='thorp_grid' type-id='06b5dfb9' id='f4e81218'/>
    <typedef-decl name='thorp_held_cell' type-id='4db4ce47' id='1d399bb4'/>
    <typedef-decl name='thorp_hit' type-id='c6ee5e32' id='a3f3ed1d'/>
    <typedef-decl name='thorp_hook' type-id='9e21085f' id='fc693037'/>
    <typedef-decl name='thorp_image' type-id='a2ef3f02' id='90f52405'/>
    <typedef-decl name='thorp_image_def' type-id='24af95b6' id='e7f87625'/>
    <typedef-decl name='thorp_land' type-id='968bc6f4' id='861e557d'/>
    <typedef-decl name='thorp_log_level' type-id='ec76d59b' id='36cc07ef'/>
    <typedef-decl name='thorp_logger' type-id='45a356ad' id='9e76e92c'/>
    <typedef-decl name='thorp_map_color' type-id='82267455' id='efbfdd62'/>
    <typedef-decl name='thorp_measure' type-id='4543bcbc' id='76e05de8'/>
    <typedef-decl name='thorp_mesh' type-id='9e536c34' id='9468490d'/>
    <typedef-decl name='thorp_mesh_def' type-id='df9560a8' id='4d02971d'/>
    <typedef-decl name='thorp_mesher' type-id='fe78b463' id='a691c7fe'/>
    <typedef-decl name='thorp_mod_about' type-id='2e101871' id='9de8e792'/>
    <typedef-decl name='thorp_mod_editor' type-id='b9a2fbb5' id='74c2c05c'/>
    <typedef-decl name='thorp_mod_info' type-id='d6e5e140' id='11ee8671'/>
    <typedef-decl name='thorp_mod_kind' type-id='a22f5ad3' id='190f3bb7'/>
    <typedef-decl name='thorp_mod_network' type-id='616e2715' id='e25001c9'/>
    <typedef-decl name='thorp_mod_state' type-id='90d85f46' id='2fd35a4a'/>
    <typedef-decl name='thorp_mods' type-id='d3685a48' id='493734cd'/>
    <typedef-decl name='thorp_mods_def' type-id='5a3f319c' id='b7894edd'/>
    <typedef-decl name='thorp_nearest_def' type-id='4f34bf21' id='a40db52e'/>
    <typedef-decl name='thorp_net_client' type-id='e8dcce06' id='611ff343'/>
    <typedef-decl name='thorp_net_desync' type-id='abb97d11' id='c8ca3588'/>
    <typedef-decl name='thorp_net_host' type-id='205fcb07' id='d85eb0a6'/>
    <typedef-decl name='thorp_net_host_def' type-id='af8bdfcf' id='735e59ba'/>
    <typedef-decl name='thorp_net_permit' type-id='eb0491c1' id='4fde39df'/>
    <typedef-decl name='thorp_net_request' type-id='e36c191a' id='a1ffe0ad'/>
    <typedef-decl name='thorp_net_state' type-id='c3693db5' id='07ccace9'/>
    <typedef-decl name='thorp_odd_pixels' type-id='54662a0e' id='83bab04b'/>
    <typedef-decl name='thorp_opinion' type-id='1b501945' id='d7f67812'/>
    <typedef-decl name='thorp_own_action' type-id='60e98012' id='b4abb59f'/>
    <typedef-decl name='thorp_own_column' type-id='4311c9d2' id='ccf536c7'/>
    <typedef-decl name='thorp_own_job' type-id='525fe78b' id='d4c105fc'/>
    <typedef-decl name='thorp_own_listener' type-id='5d0a1e10' id='519e1071'/>
    <typedef-decl name='thorp_own_parameter' type-id='f076e5b7' id='9545e530'/>
    <typedef-decl name='thorp_own_stage' type-id='06725b16' id='2ceb9d4d'/>
    <typedef-decl name='thorp_own_table' type-id='c98b628c' id='d5e27cff'/>
    <typedef-decl name='thorp_own_verb' type-id='d43092fd' id='82567d40'/>
    <typedef-decl name='thorp_part_mesh' type-id='8dac6f60' id='64d0e1ff'/>
    <typedef-decl name='thorp_part_paint' type-id='24efa786' id='688f643a'/>
    <typedef-decl name='thorp_path' type-id='327013de' id='a8fe300f'/>
    <typedef-decl name='thorp_path_def' type-id='122d0342' id='a8a6f087'/>
    <typedef-decl name='thorp_person' type-id='29b13798' id='712fcdbd'/>
    <typedef-decl name='thorp_planet' type-id='dd0c734b' id='40a8c9da'/>
    <typedef-decl name='thorp_planet_def' type-id='0b346223' id='3e51389e'/>
    <typedef-decl name='thorp_png' type-id='7f71eb94' id='17c8229f'/>
    <typedef-decl name='thorp_pool' type-id='0d6acf4b' id='adfa47e6'/>
    <typedef-decl name='thorp_progress' type-id='5efbe7a2' id='7abc3b8b'/>
    <typedef-decl name='thorp_ray' type-id='4299a0d7' id='0d7803fc'/>
    <typedef-decl name='thorp_reader' type-id='3db7b27f' id='0e86905b'/>
    <typedef-decl name='thorp_replay' type-id='5bb36b6a' id='430b38d7'/>
    <typedef-decl name='thorp_rule' type-id='13d968bb' id='1ef4d266'/>
    <typedef-decl name='thorp_rule_function' type-id='67797133' id='9cc8bc9b'/>
    <typedef-decl name='thorp_rule_result' type-id='5985c836' id='d04b9b12'/>
    <typedef-decl name='thorp_rules' type-id='073ff2d8' id='d066b70f'/>
    <typedef-decl name='thorp_rules_address' type-id='dc369c13' id='cf648a10'/>
    <typedef-decl name='thorp_rules_builder' type-id='16729d00' id='9dbdc807'/>
    <typedef-decl name='thorp_rules_column_info' type-id='b85410d4' id='86b0638b'/>
    <typedef-decl name='thorp_rules_file_info' type-id='6f7d4c28' id='981f135f'/>
    <typedef-decl name='thorp_rules_type' type-id='00496404' id='31199ff8'/>
    <typedef-decl name='thorp_rules_value' type-id='b9ada48a' id='57069021'/>
    <typedef-decl name='thorp_sim' type-id='e1a3ad7c' id='65d019ff'/>
    <typedef-decl name='thorp_sim_def' type-id='63410220' id='f5618297'/>
    <typedef-decl name='thorp_sim_kind' type-id='5f6e601e' id='911102e2'/>
    <typedef-decl name='thorp_stage_function' type-id='21adb080' id='9e2f3d3b'/>
    <typedef-decl name='thorp_stage_point' type-id='f225a91f' id='9a6f5463'/>
    <typedef-decl name='thorp_stances' type-id='16bb7a1a' id='c2879931'/>
    <typedef-decl name='thorp_status' type-id='f125e09e' id='d3cc501a'/>
    <typedef-decl name='thorp_surface' type-id='1908ccaf' id='a5281c33'/>
    <typedef-decl name='thorp_talk' type-id='fe5229a7' id='a4fb6466'/>
    <typedef-decl name='thorp_town_def' type-id='a938a76d' id='388cf408'/>
    <typedef-decl name='thorp_tracker' type-id='a362ab03' id='9a2677d4'/>
    <typedef-decl name='thorp_tracker_def' type-id='961242eb' id='e9a76688'/>
    <typedef-decl name='thorp_type' type-id='d9a3765c' id='f57fcf90'/>
    <typedef-decl name='thorp_verb_object' type-id='5e8ca879' id='b2d79655'/>
    <typedef-decl name='thorp_walker' type-id='dbaaa21f' id='40401bd2'/>
    <typedef-decl name='thorp_watcher' type-id='f4cfa6f7' id='1ba50ae0'/>
    <typedef-decl name='thorp_world' type-id='8c95a69b' id='1770942c'/>
    <typedef-decl name='thorp_world_def' type-id='c6edce93' id='65c514b0'/>
    <typedef-decl name='uint32_t' type-id='62f1140c' id='8f92235e'/>
    <typedef-decl name='uint64_t' type-id='8910171f' id='9c313c2d'/>
    <typedef-decl name='uint8_t' type-id='c51d6389' id='b96825af'/>
    <array-type-def dimensions='1' type-id='b96825af' size-in-bits='24' id='d3490169'>
      <subrange length='3' type-id='f0981eeb' id='56f209d2'/>
    </array-type-def>
    <type-decl name='unnamed-enum-underlying-type-32' is-anonymous='yes' size-in-bits='32' alignment-in-bits='32' id='9cac1fee'/>
    <type-decl name='unsigned char' size-in-bits='8' id='002ac4a6'/>
    <type-decl name='unsigned int' size-in-bits='32' id='f0981eec'/>
    <type-decl name='unsigned long int' size-in-bits='64' id='f0981eeb'/>
    <pointer-type-def type-id='9b66c5e9' size-in-bits='64' id='2f8b14dd'/>
    <pointer-type-def type-id='f6106a8b' size-in-bits='64' id='9e21085f'/>
    <pointer-type-def type-id='2fa85918' size-in-bits='64' id='5efbe7a2'/>
    <pointer-type-def type-id='c894953d' size-in-bits='64' id='d8e6b335'/>
    <pointer-type-def type-id='a84c031d' size-in-bits='64' id='26a90f95'/>
    <pointer-type-def type-id='26a90f95' size-in-bits='64' id='9b23c9ad'/>
    <qualified-type-def type-id='c894953d' const='yes' id='4ab96a04'/>
    <pointer-type-def type-id='4ab96a04' size-in-bits='64' id='cfe2266a'/>
    <qualified-type-def type-id='a84c031d' const='yes' id='9b45d938'/>
    <pointer-type-def type-id='9b45d938' size-in-bits='64' id='80f4b756'/>
    <qualified-type-def type-id='80f4b756' const='yes' id='b99c00c9'/>
    <pointer-type-def type-id='b99c00c9' size-in-bits='64' id='13956559'/>
    <pointer-type-def type-id='80f4b756' size-in-bits='64' id='7d3cd834'/>
    <qualified-type-def type-id='a0eb0f08' const='yes' id='c80c3491'/>
    <pointer-type-def type-id='c80c3491' size-in-bits='64' id='a6370261'/>
    <qualified-type-def type-id='a6c45d85' const='yes' id='73f3791e'/>
    <pointer-type-def type-id='73f3791e' size-in-bits='64' id='bc47ccdc'/>
    <qualified-type-def type-id='3ff5601b' const='yes' id='922df12b'/>
    <pointer-type-def type-id='922df12b' size-in-bits='64' id='1f526493'/>
    <qualified-type-def type-id='b59d7dce' const='yes' id='d0fa5dde'/>
    <pointer-type-def type-id='d0fa5dde' size-in-bits='64' id='ee21e71c'/>
    <qualified-type-def type-id='7172522d' const='yes' id='e76e4c5d'/>
    <pointer-type-def type-id='e76e4c5d' size-in-bits='64' id='c9a25f55'/>
    <qualified-type-def type-id='04e43447' const='yes' id='7244dbf7'/>
    <pointer-type-def type-id='7244dbf7' size-in-bits='64' id='bf661ce7'/>
    <qualified-type-def type-id='bd402195' const='yes' id='faa42845'/>
    <pointer-type-def type-id='faa42845' size-in-bits='64' id='ff6ba6bd'/>
    <qualified-type-def type-id='d7833ad1' const='yes' id='880e30e1'/>
    <pointer-type-def type-id='880e30e1' size-in-bits='64' id='f956cf91'/>
    <qualified-type-def type-id='64ebc384' const='yes' id='2f0ffc54'/>
    <pointer-type-def type-id='2f0ffc54' size-in-bits='64' id='942a7a5a'/>
    <qualified-type-def type-id='9604d947' const='yes' id='54fee417'/>
    <pointer-type-def type-id='54fee417' size-in-bits='64' id='0a414c07'/>
    <qualified-type-def type-id='2faa0702' const='yes' id='219615b2'/>
    <pointer-type-def type-id='219615b2' size-in-bits='64' id='7743fe48'/>
    <qualified-type-def type-id='1123fa4f' const='yes' id='e1cc209f'/>
    <pointer-type-def type-id='e1cc209f' size-in-bits='64' id='29577cef'/>
    <qualified-type-def type-id='ac651afa' const='yes' id='c01e7c4a'/>
    <pointer-type-def type-id='c01e7c4a' size-in-bits='64' id='cffdcb20'/>
    <qualified-type-def type-id='986e9345' const='yes' id='e78848d5'/>
    <pointer-type-def type-id='e78848d5' size-in-bits='64' id='7a8ae96d'/>
    <qualified-type-def type-id='7a8ae96d' const='yes' id='48988fc2'/>
    <pointer-type-def type-id='48988fc2' size-in-bits='64' id='302a8a38'/>
    <qualified-type-def type-id='1bb371e5' const='yes' id='ac2eacb5'/>
    <pointer-type-def type-id='ac2eacb5' size-in-bits='64' id='ac79be4d'/>
    <qualified-type-def type-id='f4e81218' const='yes' id='50094dc8'/>
    <pointer-type-def type-id='50094dc8' size-in-bits='64' id='e0a59ac6'/>
    <qualified-type-def type-id='1d399bb4' const='yes' id='cf921844'/>
    <pointer-type-def type-id='cf921844' size-in-bits='64' id='30fc752a'/>
    <qualified-type-def type-id='e7f87625' const='yes' id='640ac535'/>
    <pointer-type-def type-id='640ac535' size-in-bits='64' id='9bf44fcd'/>
    <qualified-type-def type-id='9e76e92c' const='yes' id='ae1e6a1c'/>
    <pointer-type-def type-id='ae1e6a1c' size-in-bits='64' id='4fe13302'/>
    <qualified-type-def type-id='efbfdd62' const='yes' id='0d4341b2'/>
    <pointer-type-def type-id='0d4341b2' size-in-bits='64' id='78e04248'/>
    <qualified-type-def type-id='4d02971d' const='yes' id='060ddd6d'/>
    <pointer-type-def type-id='060ddd6d' size-in-bits='64' id='ced356c5'/>
    <qualified-type-def type-id='9de8e792' const='yes' id='0c183aa2'/>
    <pointer-type-def type-id='0c183aa2' size-in-bits='64' id='92242418'/>
    <qualified-type-def type-id='74c2c05c' const='yes' id='001e7dcc'/>
    <pointer-type-def type-id='001e7dcc' size-in-bits='64' id='16003112'/>
    <qualified-type-def type-id='11ee8671' const='yes' id='ba21cde1'/>
    <pointer-type-def type-id='ba21cde1' size-in-bits='64' id='ce36f691'/>
    <pointer-type-def type-id='ce36f691' size-in-bits='64' id='5b866861'/>
    <qualified-type-def type-id='493734cd' const='yes' id='0880f17d'/>
    <pointer-type-def type-id='0880f17d' size-in-bits='64' id='b9fbebf5'/>
    <qualified-type-def type-id='b7894edd' const='yes' id='2c51b46d'/>
    <pointer-type-def type-id='2c51b46d' size-in-bits='64' id='0b9ecbc5'/>
    <qualified-type-def type-id='a40db52e' const='yes' id='faf7db5e'/>
    <pointer-type-def type-id='faf7db5e' size-in-bits='64' id='882e779c'/>
    <qualified-type-def type-id='611ff343' const='yes' id='755904f3'/>
    <pointer-type-def type-id='755904f3' size-in-bits='64' id='9422a19b'/>
    <qualified-type-def type-id='c8ca3588' const='yes' id='aaf35358'/>
    <pointer-type-def type-id='aaf35358' size-in-bits='64' id='8f0c5c76'/>
    <pointer-type-def type-id='8f0c5c76' size-in-bits='64' id='8c7564d4'/>
    <qualified-type-def type-id='735e59ba' const='yes' id='be042e6a'/>
    <pointer-type-def type-id='be042e6a' size-in-bits='64' id='6094cec0'/>
    <qualified-type-def type-id='a1ffe0ad' const='yes' id='a5e5407d'/>
    <pointer-type-def type-id='a5e5407d' size-in-bits='64' id='7ee448f5'/>
    <qualified-type-def type-id='d7f67812' const='yes' id='67f258a2'/>
    <pointer-type-def type-id='67f258a2' size-in-bits='64' id='2a815e18'/>
    <qualified-type-def type-id='b4abb59f' const='yes' id='f95f8c8f'/>
    <pointer-type-def type-id='f95f8c8f' size-in-bits='64' id='366a67bf'/>
    <qualified-type-def type-id='ccf536c7' const='yes' id='a6c72db7'/>
    <pointer-type-def type-id='a6c72db7' size-in-bits='64' id='288cce27'/>
    <qualified-type-def type-id='d4c105fc' const='yes' id='860cb9ec'/>
    <pointer-type-def type-id='860cb9ec' size-in-bits='64' id='cc0872b2'/>
    <qualified-type-def type-id='519e1071' const='yes' id='5bca6161'/>
    <pointer-type-def type-id='5bca6161' size-in-bits='64' id='ca972911'/>
    <qualified-type-def type-id='9545e530' const='yes' id='c019aae0'/>
    <pointer-type-def type-id='c019aae0' size-in-bits='64' id='3267dbfe'/>
    <qualified-type-def type-id='2ceb9d4d' const='yes' id='b7e571bd'/>
    <pointer-type-def type-id='b7e571bd' size-in-bits='64' id='1531d0b5'/>
    <qualified-type-def type-id='d5e27cff' const='yes' id='66d86dcf'/>
    <pointer-type-def type-id='66d86dcf' size-in-bits='64' id='cbb4ff7f'/>
    <qualified-type-def type-id='82567d40' const='yes' id='6c214290'/>
    <pointer-type-def type-id='6c214290' size-in-bits='64' id='f25c0ace'/>
    <qualified-type-def type-id='64d0e1ff' const='yes' id='9656404f'/>
    <pointer-type-def type-id='9656404f' size-in-bits='64' id='0ec75eff'/>
    <qualified-type-def type-id='a8a6f087' const='yes' id='463f5177'/>
    <pointer-type-def type-id='463f5177' size-in-bits='64' id='f2ad1567'/>
    <qualified-type-def type-id='712fcdbd' const='yes' id='56c60cad'/>
    <pointer-type-def type-id='56c60cad' size-in-bits='64' id='20c5b885'/>
    <qualified-type-def type-id='dd0c734b' const='yes' id='247feeaa'/>
    <qualified-type-def type-id='40a8c9da' const='yes' id='247feeab'/>
    <pointer-type-def type-id='247feeaa' size-in-bits='64' id='f5647380'/>
    <pointer-type-def type-id='247feeab' size-in-bits='64' id='f5647381'/>
    <qualified-type-def type-id='3e51389e' const='yes' id='7c9ab00e'/>
    <pointer-type-def type-id='7c9ab00e' size-in-bits='64' id='4b8348ac'/>
    <qualified-type-def type-id='17c8229f' const='yes' id='87a3b8af'/>
    <pointer-type-def type-id='87a3b8af' size-in-bits='64' id='0bbb795f'/>
    <qualified-type-def type-id='0d7803fc' const='yes' id='5ad8feac'/>
    <pointer-type-def type-id='5ad8feac' size-in-bits='64' id='8998acf2'/>
    <qualified-type-def type-id='430b38d7' const='yes' id='fed07dc7'/>
    <pointer-type-def type-id='fed07dc7' size-in-bits='64' id='0f363c17'/>
    <qualified-type-def type-id='1ef4d266' const='yes' id='fbc4c736'/>
    <pointer-type-def type-id='fbc4c736' size-in-bits='64' id='72c57114'/>
    <qualified-type-def type-id='d066b70f' const='yes' id='9bc5b19f'/>
    <pointer-type-def type-id='9bc5b19f' size-in-bits='64' id='ed36bfef'/>
    <qualified-type-def type-id='86b0638b' const='yes' id='99449fbb'/>
    <pointer-type-def type-id='99449fbb' size-in-bits='64' id='d8073143'/>
    <qualified-type-def type-id='981f135f' const='yes' id='2ed7ee6f'/>
    <pointer-type-def type-id='2ed7ee6f' size-in-bits='64' id='02ec169f'/>
    <qualified-type-def type-id='57069021' const='yes' id='0a80c451'/>
    <pointer-type-def type-id='0a80c451' size-in-bits='64' id='03b54da1'/>
    <qualified-type-def type-id='65d019ff' const='yes' id='d32fb40f'/>
    <pointer-type-def type-id='d32fb40f' size-in-bits='64' id='9918963f'/>
    <qualified-type-def type-id='f5618297' const='yes' id='556cb487'/>
    <pointer-type-def type-id='556cb487' size-in-bits='64' id='27206c57'/>
    <qualified-type-def type-id='c2879931' const='yes' id='4f5ae101'/>
    <pointer-type-def type-id='4f5ae101' size-in-bits='64' id='171076b1'/>
    <qualified-type-def type-id='a4fb6466' const='yes' id='1cc65896'/>
    <pointer-type-def type-id='1cc65896' size-in-bits='64' id='083daff4'/>
    <qualified-type-def type-id='388cf408' const='yes' id='394e6b38'/>
    <pointer-type-def type-id='394e6b38' size-in-bits='64' id='48728d56'/>
    <qualified-type-def type-id='e9a76688' const='yes' id='9ef928f8'/>
    <pointer-type-def type-id='9ef928f8' size-in-bits='64' id='143b4296'/>
    <qualified-type-def type-id='40401bd2' const='yes' id='0a2cbae2'/>
    <pointer-type-def type-id='0a2cbae2' size-in-bits='64' id='cc6a08d8'/>
    <qualified-type-def type-id='1ba50ae0' const='yes' id='16fe04f0'/>
    <pointer-type-def type-id='16fe04f0' size-in-bits='64' id='0be1a32e'/>
    <qualified-type-def type-id='1770942c' const='yes' id='4cb0869c'/>
    <pointer-type-def type-id='4cb0869c' size-in-bits='64' id='6fe41082'/>
    <qualified-type-def type-id='65c514b0' const='yes' id='a3c0c980'/>
    <pointer-type-def type-id='a3c0c980' size-in-bits='64' id='727d769e'/>
    <qualified-type-def type-id='8f92235e' const='yes' id='b9930aae'/>
    <pointer-type-def type-id='b9930aae' size-in-bits='64' id='a6798dcc'/>
    <qualified-type-def type-id='9c313c2d' const='yes' id='c3b7ba7d'/>
    <pointer-type-def type-id='c3b7ba7d' size-in-bits='64' id='713a56f5'/>
    <qualified-type-def type-id='b96825af' const='yes' id='2b61797f'/>
    <pointer-type-def type-id='2b61797f' size-in-bits='64' id='9f7200cf'/>
    <pointer-type-def type-id='a0eb0f08' size-in-bits='64' id='7408d286'/>
    <pointer-type-def type-id='a6c45d85' size-in-bits='64' id='361f7a7d'/>
    <pointer-type-def type-id='23bd8cb5' size-in-bits='64' id='f76f73d0'/>
    <pointer-type-def type-id='3ff5601b' size-in-bits='64' id='4aafb922'/>
    <pointer-type-def type-id='9da381c4' size-in-bits='64' id='cb785ebf'/>
    <pointer-type-def type-id='b59d7dce' size-in-bits='64' id='78c01427'/>
    <pointer-type-def type-id='7172522d' size-in-bits='64' id='cd10a6a8'/>
    <pointer-type-def type-id='04e43447' size-in-bits='64' id='c05ad794'/>
    <pointer-type-def type-id='38f43fa0' size-in-bits='64' id='fffd647b'/>
    <pointer-type-def type-id='bd402195' size-in-bits='64' id='9a21f9b0'/>
    <pointer-type-def type-id='d7833ad1' size-in-bits='64' id='fad47a48'/>
    <pointer-type-def type-id='64ebc384' size-in-bits='64' id='a42b774d'/>
    <pointer-type-def type-id='7bf36738' size-in-bits='64' id='86fef1b9'/>
    <pointer-type-def type-id='dd81d5e3' size-in-bits='64' id='eb2b70c4'/>
    <pointer-type-def type-id='9604d947' size-in-bits='64' id='fb88e4ec'/>
    <pointer-type-def type-id='1f298730' size-in-bits='64' id='dc436435'/>
    <pointer-type-def type-id='515fee79' size-in-bits='64' id='339f2ea0'/>
    <pointer-type-def type-id='8b3b162e' size-in-bits='64' id='625f16d5'/>
    <pointer-type-def type-id='2faa0702' size-in-bits='64' id='1bcc8df7'/>
    <pointer-type-def type-id='8f6d84a6' size-in-bits='64' id='160ace8b'/>
    <pointer-type-def type-id='1123fa4f' size-in-bits='64' id='15362720'/>
    <pointer-type-def type-id='ac651afa' size-in-bits='64' id='9c4d0643'/>
    <pointer-type-def type-id='db7ee25e' size-in-bits='64' id='2d330521'/>
    <pointer-type-def type-id='986e9345' size-in-bits='64' id='abb96190'/>
    <pointer-type-def type-id='1bb371e5' size-in-bits='64' id='0c8b7de4'/>
    <pointer-type-def type-id='0c8b7de4' size-in-bits='64' id='8d970b4a'/>
    <pointer-type-def type-id='f4e81218' size-in-bits='64' id='cb7a6be1'/>
    <pointer-type-def type-id='1d399bb4' size-in-bits='64' id='1573c95f'/>
    <pointer-type-def type-id='a3f3ed1d' size-in-bits='64' id='4c146c00'/>
    <pointer-type-def type-id='fc693037' size-in-bits='64' id='85883ec0'/>
    <pointer-type-def type-id='90f52405' size-in-bits='64' id='f2f274f0'/>
    <pointer-type-def type-id='e7f87625' size-in-bits='64' id='f70672bc'/>
    <pointer-type-def type-id='861e557d' size-in-bits='64' id='7c7f7802'/>
    <pointer-type-def type-id='36cc07ef' size-in-bits='64' id='89fa7906'/>
    <pointer-type-def type-id='9e76e92c' size-in-bits='64' id='0c45148d'/>
    <pointer-type-def type-id='efbfdd62' size-in-bits='64' id='1cf57cb5'/>
    <pointer-type-def type-id='76e05de8' size-in-bits='64' id='02c1802f'/>
    <pointer-type-def type-id='9468490d' size-in-bits='64' id='c8f75da2'/>
    <pointer-type-def type-id='4d02971d' size-in-bits='64' id='0d6d32fe'/>
    <pointer-type-def type-id='a691c7fe' size-in-bits='64' id='387af6b3'/>
    <pointer-type-def type-id='387af6b3' size-in-bits='64' id='829232db'/>
    <pointer-type-def type-id='9de8e792' size-in-bits='64' id='e79a0619'/>
    <pointer-type-def type-id='74c2c05c' size-in-bits='64' id='da03e1a5'/>
    <pointer-type-def type-id='da03e1a5' size-in-bits='64' id='c31c141d'/>
    <pointer-type-def type-id='11ee8671' size-in-bits='64' id='0d97ec26'/>
    <pointer-type-def type-id='190f3bb7' size-in-bits='64' id='2c6d5344'/>
    <pointer-type-def type-id='e25001c9' size-in-bits='64' id='49d6d380'/>
    <pointer-type-def type-id='2fd35a4a' size-in-bits='64' id='a3ffa179'/>
    <pointer-type-def type-id='493734cd' size-in-bits='64' id='a96f1e0e'/>
    <pointer-type-def type-id='a96f1e0e' size-in-bits='64' id='ddec72ac'/>
    <pointer-type-def type-id='b7894edd' size-in-bits='64' id='c7af7e5a'/>
    <pointer-type-def type-id='a40db52e' size-in-bits='64' id='33041609'/>
    <pointer-type-def type-id='611ff343' size-in-bits='64' id='9264ef1c'/>
    <pointer-type-def type-id='9264ef1c' size-in-bits='64' id='aae49202'/>
    <pointer-type-def type-id='c8ca3588' size-in-bits='64' id='06905fe9'/>
    <pointer-type-def type-id='d85eb0a6' size-in-bits='64' id='c11c74df'/>
    <pointer-type-def type-id='c11c74df' size-in-bits='64' id='f4cc1daf'/>
    <pointer-type-def type-id='735e59ba' size-in-bits='64' id='b5d85237'/>
    <pointer-type-def type-id='4fde39df' size-in-bits='64' id='071488b4'/>
    <pointer-type-def type-id='a1ffe0ad' size-in-bits='64' id='08c7fc88'/>
    <pointer-type-def type-id='07ccace9' size-in-bits='64' id='7a872e94'/>
    <pointer-type-def type-id='83bab04b' size-in-bits='64' id='5e1eab44'/>
    <pointer-type-def type-id='d7f67812' size-in-bits='64' id='65d16515'/>
    <pointer-type-def type-id='b4abb59f' size-in-bits='64' id='35b079d0'/>
    <pointer-type-def type-id='ccf536c7' size-in-bits='64' id='44dd4940'/>
    <pointer-type-def type-id='d4c105fc' size-in-bits='64' id='a7e0d11b'/>
    <pointer-type-def type-id='519e1071' size-in-bits='64' id='700ef856'/>
    <pointer-type-def type-id='9545e530' size-in-bits='64' id='29956a7f'/>
    <pointer-type-def type-id='2ceb9d4d' size-in-bits='64' id='58e9af9c'/>
    <pointer-type-def type-id='d5e27cff' size-in-bits='64' id='13a824aa'/>
    <pointer-type-def type-id='82567d40' size-in-bits='64' id='4432f9ad'/>
    <pointer-type-def type-id='64d0e1ff' size-in-bits='64' id='65cb1726'/>
    <pointer-type-def type-id='688f643a' size-in-bits='64' id='70ec01a7'/>
    <pointer-type-def type-id='a8fe300f' size-in-bits='64' id='7bc9ba94'/>
    <pointer-type-def type-id='a8a6f087' size-in-bits='64' id='d2f41240'/>
    <pointer-type-def type-id='712fcdbd' size-in-bits='64' id='99e8251e'/>
    <pointer-type-def type-id='40a8c9da' size-in-bits='64' id='61ae821b'/>
    <pointer-type-def type-id='61ae821b' size-in-bits='64' id='f6b6f323'/>
    <pointer-type-def type-id='3e51389e' size-in-bits='64' id='5f3ea3c3'/>
    <pointer-type-def type-id='17c8229f' size-in-bits='64' id='1cfd7f02'/>
    <pointer-type-def type-id='adfa47e6' size-in-bits='64' id='0771dc8b'/>
    <pointer-type-def type-id='0771dc8b' size-in-bits='64' id='593e5173'/>
    <pointer-type-def type-id='7abc3b8b' size-in-bits='64' id='ca1cc384'/>
    <pointer-type-def type-id='0d7803fc' size-in-bits='64' id='47d7ab4f'/>
    <pointer-type-def type-id='0e86905b' size-in-bits='64' id='2606a334'/>
    <pointer-type-def type-id='430b38d7' size-in-bits='64' id='be1cbae8'/>
    <pointer-type-def type-id='be1cbae8' size-in-bits='64' id='0939ff66'/>
    <pointer-type-def type-id='1ef4d266' size-in-bits='64' id='b49b9f7b'/>
    <pointer-type-def type-id='9cc8bc9b' size-in-bits='64' id='e454e732'/>
    <pointer-type-def type-id='d04b9b12' size-in-bits='64' id='67134e55'/>
    <pointer-type-def type-id='d066b70f' size-in-bits='64' id='7f1f5d7e'/>
    <pointer-type-def type-id='7f1f5d7e' size-in-bits='64' id='725feb3c'/>
    <pointer-type-def type-id='cf648a10' size-in-bits='64' id='a84516b3'/>
    <pointer-type-def type-id='9dbdc807' size-in-bits='64' id='4e4aa4d6'/>
    <pointer-type-def type-id='4e4aa4d6' size-in-bits='64' id='3b81b8b4'/>
    <pointer-type-def type-id='86b0638b' size-in-bits='64' id='35944b92'/>
    <pointer-type-def type-id='981f135f' size-in-bits='64' id='707666be'/>
    <pointer-type-def type-id='31199ff8' size-in-bits='64' id='7ce7489d'/>
    <pointer-type-def type-id='57069021' size-in-bits='64' id='1c2b5c68'/>
    <pointer-type-def type-id='65d019ff' size-in-bits='64' id='4b27649a'/>
    <pointer-type-def type-id='4b27649a' size-in-bits='64' id='ff038110'/>
    <pointer-type-def type-id='f5618297' size-in-bits='64' id='98f727c6'/>
    <pointer-type-def type-id='911102e2' size-in-bits='64' id='97f076df'/>
    <pointer-type-def type-id='9e2f3d3b' size-in-bits='64' id='d1ea6240'/>
    <pointer-type-def type-id='9a6f5463' size-in-bits='64' id='8a461106'/>
    <pointer-type-def type-id='c2879931' size-in-bits='64' id='35c1d3d8'/>
    <pointer-type-def type-id='d3cc501a' size-in-bits='64' id='e1e76e9f'/>
    <pointer-type-def type-id='a5281c33' size-in-bits='64' id='6f21bd62'/>
    <pointer-type-def type-id='a4fb6466' size-in-bits='64' id='e676e27f'/>
    <pointer-type-def type-id='388cf408' size-in-bits='64' id='101729dd'/>
    <pointer-type-def type-id='9a2677d4' size-in-bits='64' id='4f398a33'/>
    <pointer-type-def type-id='4f398a33' size-in-bits='64' id='d094655b'/>
    <pointer-type-def type-id='e9a76688' size-in-bits='64' id='2a4c44ab'/>
    <pointer-type-def type-id='f57fcf90' size-in-bits='64' id='e7ac5ca5'/>
    <pointer-type-def type-id='b2d79655' size-in-bits='64' id='06e7f038'/>
    <pointer-type-def type-id='40401bd2' size-in-bits='64' id='72eda0b7'/>
    <pointer-type-def type-id='1ba50ae0' size-in-bits='64' id='2e8f0a6f'/>
    <pointer-type-def type-id='1770942c' size-in-bits='64' id='2a2219bb'/>
    <pointer-type-def type-id='2a2219bb' size-in-bits='64' id='e4ae3f43'/>
    <pointer-type-def type-id='65c514b0' size-in-bits='64' id='5fe99c23'/>
    <pointer-type-def type-id='d6f5c387' size-in-bits='64' id='67797133'/>
    <pointer-type-def type-id='0cde6fdb' size-in-bits='64' id='dec972a7'/>
    <pointer-type-def type-id='0cfc4eb6' size-in-bits='64' id='21adb080'/>
    <pointer-type-def type-id='b8d6572d' size-in-bits='64' id='eb0491c1'/>
    <pointer-type-def type-id='9c313c2d' size-in-bits='64' id='5d6479ae'/>
    <pointer-type-def type-id='b96825af' size-in-bits='64' id='ae3e8ca6'/>
    <pointer-type-def type-id='32e810a7' size-in-bits='64' id='99456a1b'/>
    <pointer-type-def type-id='ef09b006' size-in-bits='64' id='25b36430'/>
    <pointer-type-def type-id='48b5725f' size-in-bits='64' id='eaa32e2f'/>
    <pointer-type-def type-id='372c10fc' size-in-bits='64' id='71b26e6e'/>
    <pointer-type-def type-id='eaa32e2f' size-in-bits='64' id='63e171df'/>
    <class-decl name='thorp_frame' is-struct='yes' visibility='default' is-declaration-only='yes' id='923524be'/>
    <class-decl name='thorp_mesher' is-struct='yes' visibility='default' is-declaration-only='yes' id='fe78b463'/>
    <class-decl name='thorp_mod_editor' is-struct='yes' visibility='default' is-declaration-only='yes' id='b9a2fbb5'/>
    <class-decl name='thorp_mods' is-struct='yes' visibility='default' is-declaration-only='yes' id='d3685a48'/>
    <class-decl name='thorp_net_client' is-struct='yes' visibility='default' is-declaration-only='yes' id='e8dcce06'/>
    <class-decl name='thorp_net_host' is-struct='yes' visibility='default' is-declaration-only='yes' id='205fcb07'/>
    <class-decl name='thorp_planet' is-struct='yes' visibility='default' is-declaration-only='yes' id='dd0c734b'/>
    <class-decl name='thorp_pool' is-struct='yes' visibility='default' is-declaration-only='yes' id='0d6acf4b'/>
    <class-decl name='thorp_replay' is-struct='yes' visibility='default' is-declaration-only='yes' id='5bb36b6a'/>
    <class-decl name='thorp_rules' is-struct='yes' visibility='default' is-declaration-only='yes' id='073ff2d8'/>
    <class-decl name='thorp_rules_builder' is-struct='yes' visibility='default' is-declaration-only='yes' id='16729d00'/>
    <class-decl name='thorp_sim' is-struct='yes' visibility='default' is-declaration-only='yes' id='e1a3ad7c'/>
    <class-decl name='thorp_tracker' is-struct='yes' visibility='default' is-declaration-only='yes' id='a362ab03'/>
    <class-decl name='thorp_world' is-struct='yes' visibility='default' is-declaration-only='yes' id='8c95a69b'/>
    <type-decl name='void' id='48b5725f'/>
    <var-decl name='type_thorp_tracker' type-id='4f398a33' mangled-name='type_thorp_tracker' visibility='default' elf-symbol-id='type_thorp_tracker'/>
    <var-decl name='type_thorp_tracker_def' type-id='2a4c44ab' mangled-name='type_thorp_tracker_def' visibility='default' elf-symbol-id='type_thorp_tracker_def'/>
    <var-decl name='type_thorp_changes' type-id='339f2ea0' mangled-name='type_thorp_changes' visibility='default' elf-symbol-id='type_thorp_changes'/>
    <function-decl name='thorp_tracker_def_init' mangled-name='thorp_tracker_def_init' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_tracker_def_init'>
      <parameter type-id='2a4c44ab'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='thorp_tracker_create' mangled-name='thorp_tracker_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_tracker_create'>
      <parameter type-id='143b4296'/>
      <parameter type-id='d094655b'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_tracker_destroy' mangled-name='thorp_tracker_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_tracker_destroy'>
      <parameter type-id='4f398a33'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='thorp_tracker_update' mangled-name='thorp_tracker_update' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_tracker_update'>
      <parameter type-id='4f398a33'/>
      <parameter type-id='4b27649a'/>
      <parameter type-id='339f2ea0'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_changes_release' mangled-name='thorp_changes_release' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_changes_release'>
      <parameter type-id='339f2ea0'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <var-decl name='type_thorp_clock' type-id='625f16d5' mangled-name='type_thorp_clock' visibility='default' elf-symbol-id='type_thorp_clock'/>
    <function-decl name='thorp_clock_init' mangled-name='thorp_clock_init' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_clock_init'>
      <parameter type-id='625f16d5'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='thorp_colony_advance' mangled-name='thorp_colony_advance' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_colony_advance'>
      <parameter type-id='4b27649a'/>
      <parameter type-id='625f16d5'/>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_replay_advance' mangled-name='thorp_replay_advance' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_replay_advance'>
      <parameter type-id='be1cbae8'/>
      <parameter type-id='625f16d5'/>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_replay_approach' mangled-name='thorp_replay_approach' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_replay_approach'>
      <parameter type-id='be1cbae8'/>
      <parameter type-id='625f16d5'/>
      <parameter type-id='9c313c2d'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <var-decl name='value_of_THORP_MAX_COLONISTS' type-id='3992e2a9' mangled-name='value_of_THORP_MAX_COLONISTS' visibility='default' elf-symbol-id='value_of_THORP_MAX_COLONISTS'/>
    <function-decl name='thorp_colony_create' mangled-name='thorp_colony_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_colony_create'>
      <parameter type-id='ed36bfef'/>
      <parameter type-id='2a2219bb'/>
      <parameter type-id='27206c57'/>
      <parameter type-id='ff038110'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_colony_world' mangled-name='thorp_colony_world' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_colony_world'>
      <parameter type-id='4b27649a'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='e4ae3f43'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_colony_refresh_world' mangled-name='thorp_colony_refresh_world' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_colony_refresh_world'>
      <parameter type-id='4b27649a'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='2a2219bb'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_colony_society' mangled-name='thorp_colony_society' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_colony_society'>
      <parameter type-id='4b27649a'/>
      <parameter type-id='ff038110'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_colony_start_world' mangled-name='thorp_colony_start_world' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_colony_start_world'>
      <parameter type-id='4b27649a'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='e4ae3f43'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_colony_work' mangled-name='thorp_colony_work' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_colony_work'>
      <parameter type-id='4b27649a'/>
      <parameter type-id='9c313c2d'/>
      <parameter type-id='d8e6b335'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <var-decl name='type_thorp_csv_column' type-id='15362720' mangled-name='type_thorp_csv_column' visibility='default' elf-symbol-id='type_thorp_csv_column'/>
    <function-decl name='thorp_csv_read' mangled-name='thorp_csv_read' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_csv_read'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='29577cef'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='8d970b4a'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <var-decl name='value_of_THORP_MAX_EXTENSIONS' type-id='adaab51b' mangled-name='value_of_THORP_MAX_EXTENSIONS' visibility='default' elf-symbol-id='value_of_THORP_MAX_EXTENSIONS'/>
    <var-decl name='value_of_THORP_MAX_PARAMETERS' type-id='9d3dc921' mangled-name='value_of_THORP_MAX_PARAMETERS' visibility='default' elf-symbol-id='value_of_THORP_MAX_PARAMETERS'/>
    <var-decl name='value_of_THORP_MAX_CALL_DEPTH' type-id='d8c93527' mangled-name='value_of_THORP_MAX_CALL_DEPTH' visibility='default' elf-symbol-id='value_of_THORP_MAX_CALL_DEPTH'/>
    <var-decl name='type_thorp_argument_type' type-id='fffd647b' mangled-name='type_thorp_argument_type' visibility='default' elf-symbol-id='type_thorp_argument_type'/>
    <var-decl name='type_thorp_argument' type-id='c05ad794' mangled-name='type_thorp_argument' visibility='default' elf-symbol-id='type_thorp_argument'/>
    <var-decl name='type_thorp_call' type-id='86fef1b9' mangled-name='type_thorp_call' visibility='default' elf-symbol-id='type_thorp_call'/>
    <var-decl name='type_thorp_callback' type-id='eb2b70c4' mangled-name='type_thorp_callback' visibility='default' elf-symbol-id='type_thorp_callback'/>
    <var-decl name='type_thorp_own_column' type-id='44dd4940' mangled-name='type_thorp_own_column' visibility='default' elf-symbol-id='type_thorp_own_column'/>
    <var-decl name='type_thorp_own_table' type-id='13a824aa' mangled-name='type_thorp_own_table' visibility='default' elf-symbol-id='type_thorp_own_table'/>
    <var-decl name='type_thorp_own_parameter' type-id='29956a7f' mangled-name='type_thorp_own_parameter' visibility='default' elf-symbol-id='type_thorp_own_parameter'/>
    <var-decl name='type_thorp_own_action' type-id='35b079d0' mangled-name='type_thorp_own_action' visibility='default' elf-symbol-id='type_thorp_own_action'/>
    <var-decl name='type_thorp_own_job' type-id='a7e0d11b' mangled-name='type_thorp_own_job' visibility='default' elf-symbol-id='type_thorp_own_job'/>
    <var-decl name='type_thorp_verb_object' type-id='06e7f038' mangled-name='type_thorp_verb_object' visibility='default' elf-symbol-id='type_thorp_verb_object'/>
    <var-decl name='type_thorp_own_verb' type-id='4432f9ad' mangled-name='type_thorp_own_verb' visibility='default' elf-symbol-id='type_thorp_own_verb'/>
    <var-decl name='type_thorp_own_listener' type-id='700ef856' mangled-name='type_thorp_own_listener' visibility='default' elf-symbol-id='type_thorp_own_listener'/>
    <var-decl name='type_thorp_stage_point' type-id='8a461106' mangled-name='type_thorp_stage_point' visibility='default' elf-symbol-id='type_thorp_stage_point'/>
    <var-decl name='type_thorp_land' type-id='7c7f7802' mangled-name='type_thorp_land' visibility='default' elf-symbol-id='type_thorp_land'/>
    <var-decl name='type_thorp_stage_function' type-id='d1ea6240' mangled-name='type_thorp_stage_function' visibility='default' elf-symbol-id='type_thorp_stage_function'/>
    <var-decl name='type_thorp_own_stage' type-id='58e9af9c' mangled-name='type_thorp_own_stage' visibility='default' elf-symbol-id='type_thorp_own_stage'/>
    <function-decl name='thorp_rules_extend' mangled-name='thorp_rules_extend' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_rules_extend'>
      <parameter type-id='ed36bfef'/>
      <parameter type-id='302a8a38'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='725feb3c'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_event_name' mangled-name='thorp_event_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_event_name'>
      <parameter type-id='b59d7dce'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='thorp_sim_list_actions' mangled-name='thorp_sim_list_actions' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_sim_list_actions'>
      <parameter type-id='9918963f'/>
      <parameter type-id='8d970b4a'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_draw' mangled-name='thorp_draw' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_draw'>
      <parameter type-id='9c313c2d'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='713a56f5'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='9c313c2d'/>
      <parameter type-id='7408d286'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='thorp_refuse' mangled-name='thorp_refuse' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_refuse'>
      <parameter type-id='2d330521'/>
      <parameter type-id='80f4b756'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_call_read' mangled-name='thorp_call_read' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_call_read'>
      <parameter type-id='86fef1b9'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='f57fcf90'/>
      <parameter type-id='63e171df'/>
      <parameter type-id='78c01427'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_call_write' mangled-name='thorp_call_write' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_call_write'>
      <parameter type-id='86fef1b9'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='f57fcf90'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='63e171df'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_call_write_text' mangled-name='thorp_call_write_text' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_call_write_text'>
      <parameter type-id='86fef1b9'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_call_append' mangled-name='thorp_call_append' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_call_append'>
      <parameter type-id='86fef1b9'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='78c01427'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_call_remove' mangled-name='thorp_call_remove' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_call_remove'>
      <parameter type-id='86fef1b9'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='ee21e71c'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_call_row_of' mangled-name='thorp_call_row_of' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_call_row_of'>
      <parameter type-id='86fef1b9'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='9da381c4'/>
    </function-decl>
    <function-decl name='thorp_call_original' mangled-name='thorp_call_original' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_call_original'>
      <parameter type-id='86fef1b9'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <var-decl name='type_thorp_frame' type-id='0c8b7de4' mangled-name='type_thorp_frame' visibility='default' elf-symbol-id='type_thorp_frame'/>
    <var-decl name='type_thorp_type' type-id='e7ac5ca5' mangled-name='type_thorp_type' visibility='default' elf-symbol-id='type_thorp_type'/>
    <var-decl name='type_thorp_column' type-id='1bcc8df7' mangled-name='type_thorp_column' visibility='default' elf-symbol-id='type_thorp_column'/>
    <function-decl name='thorp_frame_rows' mangled-name='thorp_frame_rows' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_frame_rows'>
      <parameter type-id='ac79be4d'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='thorp_frame_column_count' mangled-name='thorp_frame_column_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_frame_column_count'>
      <parameter type-id='ac79be4d'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='thorp_frame_column' mangled-name='thorp_frame_column' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_frame_column'>
      <parameter type-id='ac79be4d'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='7743fe48'/>
    </function-decl>
    <function-decl name='thorp_frame_find' mangled-name='thorp_frame_find' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_frame_find'>
      <parameter type-id='ac79be4d'/>
      <parameter type-id='80f4b756'/>
      <return type-id='7743fe48'/>
    </function-decl>
    <function-decl name='thorp_frame_text' mangled-name='thorp_frame_text' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_frame_text'>
      <parameter type-id='ac79be4d'/>
      <parameter type-id='7743fe48'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='thorp_frame_release' mangled-name='thorp_frame_release' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_frame_release'>
      <parameter type-id='0c8b7de4'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <var-decl name='type_thorp_hook' type-id='85883ec0' mangled-name='type_thorp_hook' visibility='default' elf-symbol-id='type_thorp_hook'/>
    <function-decl name='thorp_sim_set_hook' mangled-name='thorp_sim_set_hook' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_sim_set_hook'>
      <parameter type-id='4b27649a'/>
      <parameter type-id='fc693037'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <var-decl name='value_of_THORP_TALK_DRAWS' type-id='e0cb4f0c' mangled-name='value_of_THORP_TALK_DRAWS' visibility='default' elf-symbol-id='value_of_THORP_TALK_DRAWS'/>
    <var-decl name='type_thorp_talk' type-id='e676e27f' mangled-name='type_thorp_talk' visibility='default' elf-symbol-id='type_thorp_talk'/>
    <var-decl name='type_thorp_change' type-id='dc436435' mangled-name='type_thorp_change' visibility='default' elf-symbol-id='type_thorp_change'/>
    <var-decl name='type_thorp_rule_result' type-id='67134e55' mangled-name='type_thorp_rule_result' visibility='default' elf-symbol-id='type_thorp_rule_result'/>
    <var-decl name='type_thorp_rule_function' type-id='e454e732' mangled-name='type_thorp_rule_function' visibility='default' elf-symbol-id='type_thorp_rule_function'/>
    <function-decl name='thorp_sim_fork_with_rule' mangled-name='thorp_sim_fork_with_rule' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_sim_fork_with_rule'>
      <parameter type-id='4b27649a'/>
      <parameter type-id='ed36bfef'/>
      <parameter type-id='713a56f5'/>
      <parameter type-id='72c57114'/>
      <parameter type-id='ff038110'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <var-decl name='type_thorp_allocator' type-id='cd10a6a8' mangled-name='type_thorp_allocator' visibility='default' elf-symbol-id='type_thorp_allocator'/>
    <function-decl name='thorp_set_allocator' mangled-name='thorp_set_allocator' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_set_allocator'>
      <parameter type-id='c9a25f55'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <var-decl name='type_thorp_log_level' type-id='89fa7906' mangled-name='type_thorp_log_level' visibility='default' elf-symbol-id='type_thorp_log_level'/>
    <var-decl name='type_thorp_logger' type-id='0c45148d' mangled-name='type_thorp_logger' visibility='default' elf-symbol-id='type_thorp_logger'/>
    <function-decl name='thorp_set_logger' mangled-name='thorp_set_logger' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_set_logger'>
      <parameter type-id='4fe13302'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <var-decl name='type_thorp_surface' type-id='6f21bd62' mangled-name='type_thorp_surface' visibility='default' elf-symbol-id='type_thorp_surface'/>
    <var-decl name='type_thorp_mesh' type-id='c8f75da2' mangled-name='type_thorp_mesh' visibility='default' elf-symbol-id='type_thorp_mesh'/>
    <var-decl name='type_thorp_mesh_def' type-id='0d6d32fe' mangled-name='type_thorp_mesh_def' visibility='default' elf-symbol-id='type_thorp_mesh_def'/>
    <function-decl name='thorp_mesh_def_init' mangled-name='thorp_mesh_def_init' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_mesh_def_init'>
      <parameter type-id='0d6d32fe'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='thorp_world_mesh' mangled-name='thorp_world_mesh' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_world_mesh'>
      <parameter type-id='2a2219bb'/>
      <parameter type-id='ced356c5'/>
      <parameter type-id='a5281c33'/>
      <parameter type-id='0be1a32e'/>
      <parameter type-id='c8f75da2'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_world_mesh_chunk' mangled-name='thorp_world_mesh_chunk' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_world_mesh_chunk'>
      <parameter type-id='2a2219bb'/>
      <parameter type-id='ced356c5'/>
      <parameter type-id='a5281c33'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='c8f75da2'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <var-decl name='type_thorp_mesher' type-id='387af6b3' mangled-name='type_thorp_mesher' visibility='default' elf-symbol-id='type_thorp_mesher'/>
    <function-decl name='thorp_mesher_create' mangled-name='thorp_mesher_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_mesher_create'>
      <parameter type-id='2a2219bb'/>
      <parameter type-id='ced356c5'/>
      <parameter type-id='829232db'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_mesher_destroy' mangled-name='thorp_mesher_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_mesher_destroy'>
      <parameter type-id='387af6b3'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='thorp_mesher_update' mangled-name='thorp_mesher_update' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_mesher_update'>
      <parameter type-id='387af6b3'/>
      <parameter type-id='0be1a32e'/>
      <parameter type-id='8d970b4a'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_mesher_chunk' mangled-name='thorp_mesher_chunk' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_mesher_chunk'>
      <parameter type-id='387af6b3'/>
      <parameter type-id='a5281c33'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='c8f75da2'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <var-decl name='type_thorp_mod_editor' type-id='da03e1a5' mangled-name='type_thorp_mod_editor' visibility='default' elf-symbol-id='type_thorp_mod_editor'/>
    <function-decl name='thorp_mod_editor_open' mangled-name='thorp_mod_editor_open' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_mod_editor_open'>
      <parameter type-id='b9fbebf5'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='c31c141d'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_mod_editor_destroy' mangled-name='thorp_mod_editor_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_mod_editor_destroy'>
      <parameter type-id='da03e1a5'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='thorp_mod_editor_rules' mangled-name='thorp_mod_editor_rules' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_mod_editor_rules'>
      <parameter type-id='16003112'/>
      <return type-id='ed36bfef'/>
    </function-decl>
    <function-decl name='thorp_mod_editor_before' mangled-name='thorp_mod_editor_before' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_mod_editor_before'>
      <parameter type-id='16003112'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='03b54da1'/>
    </function-decl>
    <function-decl name='thorp_mod_editor_changes' mangled-name='thorp_mod_editor_changes' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_mod_editor_changes'>
      <parameter type-id='16003112'/>
      <parameter type-id='8d970b4a'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_mod_editor_set' mangled-name='thorp_mod_editor_set' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_mod_editor_set'>
      <parameter type-id='da03e1a5'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_mod_editor_revert' mangled-name='thorp_mod_editor_revert' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_mod_editor_revert'>
      <parameter type-id='da03e1a5'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_mod_editor_add_row' mangled-name='thorp_mod_editor_add_row' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_mod_editor_add_row'>
      <parameter type-id='da03e1a5'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_mod_editor_remove_row' mangled-name='thorp_mod_editor_remove_row' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_mod_editor_remove_row'>
      <parameter type-id='da03e1a5'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_mod_editor_is_unsaved' mangled-name='thorp_mod_editor_is_unsaved' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_mod_editor_is_unsaved'>
      <parameter type-id='16003112'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-decl name='thorp_mod_editor_save' mangled-name='thorp_mod_editor_save' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_mod_editor_save'>
      <parameter type-id='da03e1a5'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <var-decl name='value_of_THORP_MAX_MODS' type-id='cda7691c' mangled-name='value_of_THORP_MAX_MODS' visibility='default' elf-symbol-id='value_of_THORP_MAX_MODS'/>
    <var-decl name='value_of_THORP_MAX_PART_TRIANGLES' type-id='f2309bc2' mangled-name='value_of_THORP_MAX_PART_TRIANGLES' visibility='default' elf-symbol-id='value_of_THORP_MAX_PART_TRIANGLES'/>
    <var-decl name='type_thorp_mod_network' type-id='49d6d380' mangled-name='type_thorp_mod_network' visibility='default' elf-symbol-id='type_thorp_mod_network'/>
    <var-decl name='type_thorp_mod_about' type-id='e79a0619' mangled-name='type_thorp_mod_about' visibility='default' elf-symbol-id='type_thorp_mod_about'/>
    <function-decl name='thorp_rules_network_fingerprint' mangled-name='thorp_rules_network_fingerprint' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_rules_network_fingerprint'>
      <parameter type-id='ed36bfef'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='thorp_rules_mod' mangled-name='thorp_rules_mod' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_rules_mod'>
      <parameter type-id='ed36bfef'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='92242418'/>
    </function-decl>
    <function-decl name='thorp_rules_row_source' mangled-name='thorp_rules_row_source' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_rules_row_source'>
      <parameter type-id='ed36bfef'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='92242418'/>
    </function-decl>
    <function-decl name='thorp_rules_source_at' mangled-name='thorp_rules_source_at' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_rules_source_at'>
      <parameter type-id='ed36bfef'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='92242418'/>
    </function-decl>
    <var-decl name='type_thorp_part_paint' type-id='70ec01a7' mangled-name='type_thorp_part_paint' visibility='default' elf-symbol-id='type_thorp_part_paint'/>
    <var-decl name='type_thorp_part_mesh' type-id='65cb1726' mangled-name='type_thorp_part_mesh' visibility='default' elf-symbol-id='type_thorp_part_mesh'/>
    <function-decl name='thorp_rules_mesh_at' mangled-name='thorp_rules_mesh_at' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_rules_mesh_at'>
      <parameter type-id='ed36bfef'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='0ec75eff'/>
    </function-decl>
    <var-decl name='type_thorp_mods' type-id='a96f1e0e' mangled-name='type_thorp_mods' visibility='default' elf-symbol-id='type_thorp_mods'/>
    <var-decl name='type_thorp_mods_def' type-id='c7af7e5a' mangled-name='type_thorp_mods_def' visibility='default' elf-symbol-id='type_thorp_mods_def'/>
    <var-decl name='type_thorp_mod_kind' type-id='2c6d5344' mangled-name='type_thorp_mod_kind' visibility='default' elf-symbol-id='type_thorp_mod_kind'/>
    <var-decl name='type_thorp_mod_state' type-id='a3ffa179' mangled-name='type_thorp_mod_state' visibility='default' elf-symbol-id='type_thorp_mod_state'/>
    <var-decl name='type_thorp_mod_info' type-id='0d97ec26' mangled-name='type_thorp_mod_info' visibility='default' elf-symbol-id='type_thorp_mod_info'/>
    <function-decl name='thorp_mods_def_init' mangled-name='thorp_mods_def_init' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_mods_def_init'>
      <parameter type-id='c7af7e5a'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='thorp_mods_scan' mangled-name='thorp_mods_scan' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_mods_scan'>
      <parameter type-id='0b9ecbc5'/>
      <parameter type-id='ddec72ac'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_mods_destroy' mangled-name='thorp_mods_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_mods_destroy'>
      <parameter type-id='a96f1e0e'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='thorp_mods_add' mangled-name='thorp_mods_add' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_mods_add'>
      <parameter type-id='a96f1e0e'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='7d3cd834'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_mods_folder' mangled-name='thorp_mods_folder' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_mods_folder'>
      <parameter type-id='b9fbebf5'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='thorp_mods_at' mangled-name='thorp_mods_at' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_mods_at'>
      <parameter type-id='b9fbebf5'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='ce36f691'/>
    </function-decl>
    <function-decl name='thorp_mods_find' mangled-name='thorp_mods_find' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_mods_find'>
      <parameter type-id='b9fbebf5'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='5b866861'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_mods_switch' mangled-name='thorp_mods_switch' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_mods_switch'>
      <parameter type-id='a96f1e0e'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='c894953d'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_mods_move' mangled-name='thorp_mods_move' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_mods_move'>
      <parameter type-id='a96f1e0e'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_mods_save' mangled-name='thorp_mods_save' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_mods_save'>
      <parameter type-id='b9fbebf5'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_mods_rules' mangled-name='thorp_mods_rules' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_mods_rules'>
      <parameter type-id='b9fbebf5'/>
      <parameter type-id='ed36bfef'/>
      <parameter type-id='725feb3c'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_mods_check' mangled-name='thorp_mods_check' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_mods_check'>
      <parameter type-id='b9fbebf5'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='8d970b4a'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_mod_create' mangled-name='thorp_mod_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_mod_create'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <var-decl name='value_of_THORP_NET_MAX_PEERS' type-id='878e4a72' mangled-name='value_of_THORP_NET_MAX_PEERS' visibility='default' elf-symbol-id='value_of_THORP_NET_MAX_PEERS'/>
    <var-decl name='value_of_THORP_NET_MAX_CHECK_TICKS' type-id='6d06bf8a' mangled-name='value_of_THORP_NET_MAX_CHECK_TICKS' visibility='default' elf-symbol-id='value_of_THORP_NET_MAX_CHECK_TICKS'/>
    <var-decl name='value_of_THORP_NET_MAX_REQUEST_BYTES' type-id='a5b21122' mangled-name='value_of_THORP_NET_MAX_REQUEST_BYTES' visibility='default' elf-symbol-id='value_of_THORP_NET_MAX_REQUEST_BYTES'/>
    <var-decl name='type_thorp_net_state' type-id='7a872e94' mangled-name='type_thorp_net_state' visibility='default' elf-symbol-id='type_thorp_net_state'/>
    <var-decl name='type_thorp_net_host' type-id='c11c74df' mangled-name='type_thorp_net_host' visibility='default' elf-symbol-id='type_thorp_net_host'/>
    <var-decl name='type_thorp_net_request' type-id='08c7fc88' mangled-name='type_thorp_net_request' visibility='default' elf-symbol-id='type_thorp_net_request'/>
    <var-decl name='type_thorp_net_permit' type-id='071488b4' mangled-name='type_thorp_net_permit' visibility='default' elf-symbol-id='type_thorp_net_permit'/>
    <var-decl name='type_thorp_net_host_def' type-id='b5d85237' mangled-name='type_thorp_net_host_def' visibility='default' elf-symbol-id='type_thorp_net_host_def'/>
    <function-decl name='thorp_net_host_def_init' mangled-name='thorp_net_host_def_init' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_net_host_def_init'>
      <parameter type-id='b5d85237'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='thorp_net_host_create' mangled-name='thorp_net_host_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_net_host_create'>
      <parameter type-id='4b27649a'/>
      <parameter type-id='6094cec0'/>
      <parameter type-id='f4cc1daf'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_net_host_destroy' mangled-name='thorp_net_host_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_net_host_destroy'>
      <parameter type-id='c11c74df'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='thorp_net_host_receive' mangled-name='thorp_net_host_receive' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_net_host_receive'>
      <parameter type-id='c11c74df'/>
      <parameter type-id='9c313c2d'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_net_host_send' mangled-name='thorp_net_host_send' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_net_host_send'>
      <parameter type-id='c11c74df'/>
      <parameter type-id='9c313c2d'/>
      <parameter type-id='63e171df'/>
      <parameter type-id='78c01427'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_net_host_drop' mangled-name='thorp_net_host_drop' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_net_host_drop'>
      <parameter type-id='c11c74df'/>
      <parameter type-id='9c313c2d'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_net_host_peers' mangled-name='thorp_net_host_peers' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_net_host_peers'>
      <parameter type-id='c11c74df'/>
      <parameter type-id='8d970b4a'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <var-decl name='type_thorp_net_client' type-id='9264ef1c' mangled-name='type_thorp_net_client' visibility='default' elf-symbol-id='type_thorp_net_client'/>
    <function-decl name='thorp_net_client_create' mangled-name='thorp_net_client_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_net_client_create'>
      <parameter type-id='ed36bfef'/>
      <parameter type-id='cffdcb20'/>
      <parameter type-id='aae49202'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_net_client_destroy' mangled-name='thorp_net_client_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_net_client_destroy'>
      <parameter type-id='9264ef1c'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='thorp_net_client_receive' mangled-name='thorp_net_client_receive' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_net_client_receive'>
      <parameter type-id='9264ef1c'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_net_client_send' mangled-name='thorp_net_client_send' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_net_client_send'>
      <parameter type-id='9264ef1c'/>
      <parameter type-id='63e171df'/>
      <parameter type-id='78c01427'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_net_client_step' mangled-name='thorp_net_client_step' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_net_client_step'>
      <parameter type-id='9264ef1c'/>
      <parameter type-id='9c313c2d'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_net_client_submit' mangled-name='thorp_net_client_submit' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_net_client_submit'>
      <parameter type-id='9264ef1c'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='5d6479ae'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_net_client_answers' mangled-name='thorp_net_client_answers' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_net_client_answers'>
      <parameter type-id='9264ef1c'/>
      <parameter type-id='8d970b4a'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_net_client_colony' mangled-name='thorp_net_client_colony' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_net_client_colony'>
      <parameter type-id='9264ef1c'/>
      <parameter type-id='ff038110'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_net_client_state' mangled-name='thorp_net_client_state' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_net_client_state'>
      <parameter type-id='9422a19b'/>
      <return type-id='07ccace9'/>
    </function-decl>
    <function-decl name='thorp_net_client_host_tick' mangled-name='thorp_net_client_host_tick' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_net_client_host_tick'>
      <parameter type-id='9422a19b'/>
      <return type-id='9c313c2d'/>
    </function-decl>
    <var-decl name='type_thorp_net_desync' type-id='06905fe9' mangled-name='type_thorp_net_desync' visibility='default' elf-symbol-id='type_thorp_net_desync'/>
    <function-decl name='thorp_net_client_desync' mangled-name='thorp_net_client_desync' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_net_client_desync'>
      <parameter type-id='9264ef1c'/>
      <parameter type-id='8c7564d4'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_net_client_differences' mangled-name='thorp_net_client_differences' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_net_client_differences'>
      <parameter type-id='9264ef1c'/>
      <parameter type-id='8d970b4a'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <var-decl name='value_of_THORP_MAX_NOTES' type-id='1b274d36' mangled-name='value_of_THORP_MAX_NOTES' visibility='default' elf-symbol-id='value_of_THORP_MAX_NOTES'/>
    <var-decl name='value_of_THORP_MAX_NOTE_BYTES' type-id='8101928d' mangled-name='value_of_THORP_MAX_NOTE_BYTES' visibility='default' elf-symbol-id='value_of_THORP_MAX_NOTE_BYTES'/>
    <function-decl name='thorp_sim_set_note' mangled-name='thorp_sim_set_note' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_sim_set_note'>
      <parameter type-id='4b27649a'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_sim_notes' mangled-name='thorp_sim_notes' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_sim_notes'>
      <parameter type-id='4b27649a'/>
      <parameter type-id='8d970b4a'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <var-decl name='type_thorp_array_def' type-id='9a21f9b0' mangled-name='type_thorp_array_def' visibility='default' elf-symbol-id='type_thorp_array_def'/>
    <function-decl name='thorp_array_def_init' mangled-name='thorp_array_def_init' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_array_def_init'>
      <parameter type-id='9a21f9b0'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='thorp_world_from_array' mangled-name='thorp_world_from_array' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_world_from_array'>
      <parameter type-id='ed36bfef'/>
      <parameter type-id='ff6ba6bd'/>
      <parameter type-id='e4ae3f43'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <var-decl name='type_thorp_png' type-id='1cfd7f02' mangled-name='type_thorp_png' visibility='default' elf-symbol-id='type_thorp_png'/>
    <var-decl name='type_thorp_image' type-id='f2f274f0' mangled-name='type_thorp_image' visibility='default' elf-symbol-id='type_thorp_image'/>
    <function-decl name='thorp_png_read' mangled-name='thorp_png_read' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_png_read'>
      <parameter type-id='0bbb795f'/>
      <parameter type-id='f2f274f0'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <var-decl name='type_thorp_map_color' type-id='1cf57cb5' mangled-name='type_thorp_map_color' visibility='default' elf-symbol-id='type_thorp_map_color'/>
    <var-decl name='type_thorp_odd_pixels' type-id='5e1eab44' mangled-name='type_thorp_odd_pixels' visibility='default' elf-symbol-id='type_thorp_odd_pixels'/>
    <var-decl name='type_thorp_image_def' type-id='f70672bc' mangled-name='type_thorp_image_def' visibility='default' elf-symbol-id='type_thorp_image_def'/>
    <function-decl name='thorp_image_def_init' mangled-name='thorp_image_def_init' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_image_def_init'>
      <parameter type-id='f70672bc'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='thorp_world_from_image' mangled-name='thorp_world_from_image' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_world_from_image'>
      <parameter type-id='ed36bfef'/>
      <parameter type-id='9bf44fcd'/>
      <parameter type-id='e4ae3f43'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_world_tile_side' mangled-name='thorp_world_tile_side' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_world_tile_side'>
      <parameter type-id='6fe41082'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='thorp_world_biome_name' mangled-name='thorp_world_biome_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_world_biome_name'>
      <parameter type-id='6fe41082'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='thorp_world_biome_map' mangled-name='thorp_world_biome_map' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_world_biome_map'>
      <parameter type-id='2a2219bb'/>
      <parameter type-id='ae3e8ca6'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_world_region_map' mangled-name='thorp_world_region_map' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_world_region_map'>
      <parameter type-id='2a2219bb'/>
      <parameter type-id='4aafb922'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_world_harvest' mangled-name='thorp_world_harvest' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_world_harvest'>
      <parameter type-id='2a2219bb'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='7d3cd834'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_world_regrow' mangled-name='thorp_world_regrow' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_world_regrow'>
      <parameter type-id='2a2219bb'/>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='cb785ebf'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_world_is_blocked' mangled-name='thorp_world_is_blocked' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_world_is_blocked'>
      <parameter type-id='2a2219bb'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='d8e6b335'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <var-decl name='value_of_THORP_MAX_GRID_CELLS' type-id='5f7bd95b' mangled-name='value_of_THORP_MAX_GRID_CELLS' visibility='default' elf-symbol-id='value_of_THORP_MAX_GRID_CELLS'/>
    <var-decl name='type_thorp_grid' type-id='cb7a6be1' mangled-name='type_thorp_grid' visibility='default' elf-symbol-id='type_thorp_grid'/>
    <function-decl name='thorp_label_regions' mangled-name='thorp_label_regions' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_label_regions'>
      <parameter type-id='e0a59ac6'/>
      <parameter type-id='cffdcb20'/>
      <parameter type-id='4aafb922'/>
      <parameter type-id='8d970b4a'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <var-decl name='value_of_THORP_MAX_WALKER_WIDTH' type-id='87236e34' mangled-name='value_of_THORP_MAX_WALKER_WIDTH' visibility='default' elf-symbol-id='value_of_THORP_MAX_WALKER_WIDTH'/>
    <var-decl name='value_of_THORP_MAX_WALKER_HEIGHT' type-id='dd6afc9f' mangled-name='value_of_THORP_MAX_WALKER_HEIGHT' visibility='default' elf-symbol-id='value_of_THORP_MAX_WALKER_HEIGHT'/>
    <var-decl name='value_of_THORP_MAX_HELD_COST' type-id='fb17420a' mangled-name='value_of_THORP_MAX_HELD_COST' visibility='default' elf-symbol-id='value_of_THORP_MAX_HELD_COST'/>
    <var-decl name='type_thorp_walker' type-id='72eda0b7' mangled-name='type_thorp_walker' visibility='default' elf-symbol-id='type_thorp_walker'/>
    <var-decl name='type_thorp_held_cell' type-id='1573c95f' mangled-name='type_thorp_held_cell' visibility='default' elf-symbol-id='type_thorp_held_cell'/>
    <var-decl name='type_thorp_path_def' type-id='d2f41240' mangled-name='type_thorp_path_def' visibility='default' elf-symbol-id='type_thorp_path_def'/>
    <var-decl name='type_thorp_path' type-id='7bc9ba94' mangled-name='type_thorp_path' visibility='default' elf-symbol-id='type_thorp_path'/>
    <function-decl name='thorp_walker_check' mangled-name='thorp_walker_check' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_walker_check'>
      <parameter type-id='cc6a08d8'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_world_find_path' mangled-name='thorp_world_find_path' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_world_find_path'>
      <parameter type-id='2a2219bb'/>
      <parameter type-id='f2ad1567'/>
      <parameter type-id='7bc9ba94'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_world_reaches' mangled-name='thorp_world_reaches' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_world_reaches'>
      <parameter type-id='2a2219bb'/>
      <parameter type-id='cc6a08d8'/>
      <parameter type-id='1f526493'/>
      <parameter type-id='1f526493'/>
      <parameter type-id='d8e6b335'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_world_standable' mangled-name='thorp_world_standable' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_world_standable'>
      <parameter type-id='2a2219bb'/>
      <parameter type-id='cc6a08d8'/>
      <parameter type-id='1f526493'/>
      <parameter type-id='d8e6b335'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <var-decl name='type_thorp_nearest_def' type-id='33041609' mangled-name='type_thorp_nearest_def' visibility='default' elf-symbol-id='type_thorp_nearest_def'/>
    <function-decl name='thorp_world_nearest_standable' mangled-name='thorp_world_nearest_standable' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_world_nearest_standable'>
      <parameter type-id='2a2219bb'/>
      <parameter type-id='882e779c'/>
      <parameter type-id='4aafb922'/>
      <parameter type-id='d8e6b335'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <var-decl name='type_thorp_planet' type-id='61ae821b' mangled-name='type_thorp_planet' visibility='default' elf-symbol-id='type_thorp_planet'/>
    <var-decl name='value_of_THORP_MAX_NEIGHBORS' type-id='267c5e68' mangled-name='value_of_THORP_MAX_NEIGHBORS' visibility='default' elf-symbol-id='value_of_THORP_MAX_NEIGHBORS'/>
    <var-decl name='type_thorp_planet_def' type-id='5f3ea3c3' mangled-name='type_thorp_planet_def' visibility='default' elf-symbol-id='type_thorp_planet_def'/>
    <function-decl name='thorp_planet_def_init' mangled-name='thorp_planet_def_init' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_planet_def_init'>
      <parameter type-id='5f3ea3c3'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='thorp_planet_generate' mangled-name='thorp_planet_generate' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_planet_generate'>
      <parameter type-id='ed36bfef'/>
      <parameter type-id='4b8348ac'/>
      <parameter type-id='f6b6f323'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_planet_destroy' mangled-name='thorp_planet_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_planet_destroy'>
      <parameter type-id='61ae821b'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='thorp_planet_fork' mangled-name='thorp_planet_fork' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_planet_fork'>
      <parameter type-id='61ae821b'/>
      <parameter type-id='f6b6f323'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_planet_seed' mangled-name='thorp_planet_seed' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_planet_seed'>
      <parameter type-id='f5647381'/>
      <return type-id='9c313c2d'/>
    </function-decl>
    <function-decl name='thorp_planet_tile_count' mangled-name='thorp_planet_tile_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_planet_tile_count'>
      <parameter type-id='f5647381'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='thorp_planet_start' mangled-name='thorp_planet_start' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_planet_start'>
      <parameter type-id='f5647381'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='thorp_planet_rules' mangled-name='thorp_planet_rules' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_planet_rules'>
      <parameter type-id='f5647381'/>
      <return type-id='7f1f5d7e'/>
    </function-decl>
    <function-decl name='thorp_planet_table' mangled-name='thorp_planet_table' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_planet_table'>
      <parameter type-id='61ae821b'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='8d970b4a'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_planet_grid' mangled-name='thorp_planet_grid' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_planet_grid'>
      <parameter type-id='f5647381'/>
      <parameter type-id='361f7a7d'/>
      <parameter type-id='4aafb922'/>
      <parameter type-id='361f7a7d'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_planet_find_tile' mangled-name='thorp_planet_find_tile' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_planet_find_tile'>
      <parameter type-id='f5647381'/>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='4aafb922'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_planet_distance' mangled-name='thorp_planet_distance' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_planet_distance'>
      <parameter type-id='f5647381'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='4aafb922'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_planet_set_state' mangled-name='thorp_planet_set_state' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_planet_set_state'>
      <parameter type-id='61ae821b'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_planet_surface' mangled-name='thorp_planet_surface' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_planet_surface'>
      <parameter type-id='f5647381'/>
      <parameter type-id='bc47ccdc'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='cffdcb20'/>
      <parameter type-id='8d970b4a'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_planet_hash' mangled-name='thorp_planet_hash' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_planet_hash'>
      <parameter type-id='61ae821b'/>
      <parameter type-id='26a90f95'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <var-decl name='type_thorp_ray' type-id='47d7ab4f' mangled-name='type_thorp_ray' visibility='default' elf-symbol-id='type_thorp_ray'/>
    <var-decl name='type_thorp_hit' type-id='4c146c00' mangled-name='type_thorp_hit' visibility='default' elf-symbol-id='type_thorp_hit'/>
    <function-decl name='thorp_world_cast_ray' mangled-name='thorp_world_cast_ray' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_world_cast_ray'>
      <parameter type-id='2a2219bb'/>
      <parameter type-id='8998acf2'/>
      <parameter type-id='4c146c00'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_world_plant_at' mangled-name='thorp_world_plant_at' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_world_plant_at'>
      <parameter type-id='2a2219bb'/>
      <parameter type-id='1f526493'/>
      <parameter type-id='cb785ebf'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_world_things_in_chunk' mangled-name='thorp_world_things_in_chunk' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_world_things_in_chunk'>
      <parameter type-id='2a2219bb'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='8d970b4a'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <var-decl name='type_thorp_pool' type-id='0771dc8b' mangled-name='type_thorp_pool' visibility='default' elf-symbol-id='type_thorp_pool'/>
    <var-decl name='value_of_THORP_MAX_THREADS' type-id='69ed4606' mangled-name='value_of_THORP_MAX_THREADS' visibility='default' elf-symbol-id='value_of_THORP_MAX_THREADS'/>
    <function-decl name='thorp_pool_create' mangled-name='thorp_pool_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_pool_create'>
      <parameter type-id='8f92235e'/>
      <parameter type-id='593e5173'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_pool_release' mangled-name='thorp_pool_release' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_pool_release'>
      <parameter type-id='0771dc8b'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='thorp_colony_hash_every_tick' mangled-name='thorp_colony_hash_every_tick' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_colony_hash_every_tick'>
      <parameter type-id='4b27649a'/>
      <parameter type-id='c894953d'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_colony_save_replay' mangled-name='thorp_colony_save_replay' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_colony_save_replay'>
      <parameter type-id='4b27649a'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_colony_save_replay_bytes' mangled-name='thorp_colony_save_replay_bytes' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_colony_save_replay_bytes'>
      <parameter type-id='4b27649a'/>
      <parameter type-id='63e171df'/>
      <parameter type-id='78c01427'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <var-decl name='type_thorp_replay' type-id='be1cbae8' mangled-name='type_thorp_replay' visibility='default' elf-symbol-id='type_thorp_replay'/>
    <function-decl name='thorp_replay_load' mangled-name='thorp_replay_load' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_replay_load'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='cffdcb20'/>
      <parameter type-id='0939ff66'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_replay_load_bytes' mangled-name='thorp_replay_load_bytes' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_replay_load_bytes'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='cffdcb20'/>
      <parameter type-id='0939ff66'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_replay_destroy' mangled-name='thorp_replay_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_replay_destroy'>
      <parameter type-id='be1cbae8'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='thorp_replay_first_tick' mangled-name='thorp_replay_first_tick' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_replay_first_tick'>
      <parameter type-id='0f363c17'/>
      <return type-id='9c313c2d'/>
    </function-decl>
    <function-decl name='thorp_replay_last_tick' mangled-name='thorp_replay_last_tick' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_replay_last_tick'>
      <parameter type-id='0f363c17'/>
      <return type-id='9c313c2d'/>
    </function-decl>
    <function-decl name='thorp_replay_tick' mangled-name='thorp_replay_tick' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_replay_tick'>
      <parameter type-id='0f363c17'/>
      <return type-id='9c313c2d'/>
    </function-decl>
    <function-decl name='thorp_replay_seek' mangled-name='thorp_replay_seek' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_replay_seek'>
      <parameter type-id='be1cbae8'/>
      <parameter type-id='9c313c2d'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_replay_colony' mangled-name='thorp_replay_colony' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_replay_colony'>
      <parameter type-id='be1cbae8'/>
      <parameter type-id='ff038110'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_replay_peek' mangled-name='thorp_replay_peek' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_replay_peek'>
      <parameter type-id='be1cbae8'/>
      <parameter type-id='ff038110'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_sim_submit' mangled-name='thorp_sim_submit' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_sim_submit'>
      <parameter type-id='4b27649a'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='cb785ebf'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_sim_check_action' mangled-name='thorp_sim_check_action' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_sim_check_action'>
      <parameter type-id='4b27649a'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_sim_query' mangled-name='thorp_sim_query' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_sim_query'>
      <parameter type-id='4b27649a'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='8d970b4a'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_list_actions' mangled-name='thorp_list_actions' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_list_actions'>
      <parameter type-id='8d970b4a'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_list_queries' mangled-name='thorp_list_queries' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_list_queries'>
      <parameter type-id='8d970b4a'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <var-decl name='type_thorp_rules' type-id='7f1f5d7e' mangled-name='type_thorp_rules' visibility='default' elf-symbol-id='type_thorp_rules'/>
    <function-decl name='thorp_rules_create' mangled-name='thorp_rules_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_rules_create'>
      <parameter type-id='725feb3c'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_rules_retain' mangled-name='thorp_rules_retain' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_rules_retain'>
      <parameter type-id='ed36bfef'/>
      <return type-id='7f1f5d7e'/>
    </function-decl>
    <function-decl name='thorp_rules_release' mangled-name='thorp_rules_release' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_rules_release'>
      <parameter type-id='7f1f5d7e'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='thorp_rules_fingerprint' mangled-name='thorp_rules_fingerprint' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_rules_fingerprint'>
      <parameter type-id='ed36bfef'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='thorp_rules_warning' mangled-name='thorp_rules_warning' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_rules_warning'>
      <parameter type-id='ed36bfef'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <var-decl name='type_thorp_reader' type-id='2606a334' mangled-name='type_thorp_reader' visibility='default' elf-symbol-id='type_thorp_reader'/>
    <function-decl name='thorp_rules_check_live' mangled-name='thorp_rules_check_live' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_rules_check_live'>
      <parameter type-id='ed36bfef'/>
      <parameter type-id='ed36bfef'/>
      <parameter type-id='0e86905b'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <var-decl name='type_thorp_rules_builder' type-id='4e4aa4d6' mangled-name='type_thorp_rules_builder' visibility='default' elf-symbol-id='type_thorp_rules_builder'/>
    <function-decl name='thorp_rules_builder_create' mangled-name='thorp_rules_builder_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_rules_builder_create'>
      <parameter type-id='ed36bfef'/>
      <parameter type-id='3b81b8b4'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_rules_builder_release' mangled-name='thorp_rules_builder_release' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_rules_builder_release'>
      <parameter type-id='4e4aa4d6'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='thorp_rules_builder_add_mod' mangled-name='thorp_rules_builder_add_mod' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_rules_builder_add_mod'>
      <parameter type-id='4e4aa4d6'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_rules_builder_set_number' mangled-name='thorp_rules_builder_set_number' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_rules_builder_set_number'>
      <parameter type-id='4e4aa4d6'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_rules_builder_set_flag' mangled-name='thorp_rules_builder_set_flag' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_rules_builder_set_flag'>
      <parameter type-id='4e4aa4d6'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='c894953d'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_rules_builder_set_text' mangled-name='thorp_rules_builder_set_text' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_rules_builder_set_text'>
      <parameter type-id='4e4aa4d6'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_rules_builder_finish' mangled-name='thorp_rules_builder_finish' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_rules_builder_finish'>
      <parameter type-id='4e4aa4d6'/>
      <parameter type-id='725feb3c'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <var-decl name='type_thorp_rules_type' type-id='7ce7489d' mangled-name='type_thorp_rules_type' visibility='default' elf-symbol-id='type_thorp_rules_type'/>
    <var-decl name='type_thorp_rules_file_info' type-id='707666be' mangled-name='type_thorp_rules_file_info' visibility='default' elf-symbol-id='type_thorp_rules_file_info'/>
    <var-decl name='type_thorp_rules_column_info' type-id='35944b92' mangled-name='type_thorp_rules_column_info' visibility='default' elf-symbol-id='type_thorp_rules_column_info'/>
    <var-decl name='type_thorp_rules_value' type-id='1c2b5c68' mangled-name='type_thorp_rules_value' visibility='default' elf-symbol-id='type_thorp_rules_value'/>
    <var-decl name='type_thorp_rules_address' type-id='a84516b3' mangled-name='type_thorp_rules_address' visibility='default' elf-symbol-id='type_thorp_rules_address'/>
    <function-decl name='thorp_rules_file_count' mangled-name='thorp_rules_file_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_rules_file_count'>
      <parameter type-id='ed36bfef'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='thorp_rules_file' mangled-name='thorp_rules_file' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_rules_file'>
      <parameter type-id='ed36bfef'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='02ec169f'/>
    </function-decl>
    <function-decl name='thorp_rules_column' mangled-name='thorp_rules_column' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_rules_column'>
      <parameter type-id='ed36bfef'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='d8073143'/>
    </function-decl>
    <function-decl name='thorp_rules_row_count' mangled-name='thorp_rules_row_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_rules_row_count'>
      <parameter type-id='ed36bfef'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='thorp_rules_row_key' mangled-name='thorp_rules_row_key' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_rules_row_key'>
      <parameter type-id='ed36bfef'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='thorp_rules_value_at' mangled-name='thorp_rules_value_at' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_rules_value_at'>
      <parameter type-id='ed36bfef'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='03b54da1'/>
    </function-decl>
    <function-decl name='thorp_rules_default_at' mangled-name='thorp_rules_default_at' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_rules_default_at'>
      <parameter type-id='ed36bfef'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='03b54da1'/>
    </function-decl>
    <function-decl name='thorp_rules_colour_at' mangled-name='thorp_rules_colour_at' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_rules_colour_at'>
      <parameter type-id='ed36bfef'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='bc47ccdc'/>
    </function-decl>
    <function-decl name='thorp_rules_find' mangled-name='thorp_rules_find' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_rules_find'>
      <parameter type-id='ed36bfef'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='a84516b3'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_rules_find_file' mangled-name='thorp_rules_find_file' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_rules_find_file'>
      <parameter type-id='ed36bfef'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='78c01427'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_rules_to_csv' mangled-name='thorp_rules_to_csv' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_rules_to_csv'>
      <parameter type-id='ed36bfef'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='9b23c9ad'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_rules_pack' mangled-name='thorp_rules_pack' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_rules_pack'>
      <parameter type-id='ed36bfef'/>
      <parameter type-id='9b23c9ad'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_rules_unpack' mangled-name='thorp_rules_unpack' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_rules_unpack'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='725feb3c'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_sim_save' mangled-name='thorp_sim_save' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_sim_save'>
      <parameter type-id='4b27649a'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_sim_load' mangled-name='thorp_sim_load' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_sim_load'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='cffdcb20'/>
      <parameter type-id='ff038110'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_sim_save_bytes' mangled-name='thorp_sim_save_bytes' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_sim_save_bytes'>
      <parameter type-id='4b27649a'/>
      <parameter type-id='63e171df'/>
      <parameter type-id='78c01427'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_sim_load_bytes' mangled-name='thorp_sim_load_bytes' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_sim_load_bytes'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='cffdcb20'/>
      <parameter type-id='ff038110'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_world_save' mangled-name='thorp_world_save' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_world_save'>
      <parameter type-id='2a2219bb'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_world_load' mangled-name='thorp_world_load' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_world_load'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='e4ae3f43'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_world_save_bytes' mangled-name='thorp_world_save_bytes' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_world_save_bytes'>
      <parameter type-id='2a2219bb'/>
      <parameter type-id='63e171df'/>
      <parameter type-id='78c01427'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_world_load_bytes' mangled-name='thorp_world_load_bytes' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_world_load_bytes'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='e4ae3f43'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_planet_save' mangled-name='thorp_planet_save' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_planet_save'>
      <parameter type-id='61ae821b'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_planet_load' mangled-name='thorp_planet_load' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_planet_load'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='f6b6f323'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_planet_save_bytes' mangled-name='thorp_planet_save_bytes' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_planet_save_bytes'>
      <parameter type-id='61ae821b'/>
      <parameter type-id='63e171df'/>
      <parameter type-id='78c01427'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_planet_load_bytes' mangled-name='thorp_planet_load_bytes' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_planet_load_bytes'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='f6b6f323'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_save_kind' mangled-name='thorp_save_kind' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_save_kind'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='7d3cd834'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <var-decl name='type_thorp_sim' type-id='4b27649a' mangled-name='type_thorp_sim' visibility='default' elf-symbol-id='type_thorp_sim'/>
    <var-decl name='type_thorp_sim_kind' type-id='97f076df' mangled-name='type_thorp_sim_kind' visibility='default' elf-symbol-id='type_thorp_sim_kind'/>
    <var-decl name='value_of_THORP_TICKS_PER_SECOND' type-id='2df25fa1' mangled-name='value_of_THORP_TICKS_PER_SECOND' visibility='default' elf-symbol-id='value_of_THORP_TICKS_PER_SECOND'/>
    <var-decl name='value_of_THORP_SECONDS_PER_DAY' type-id='265ac6da' mangled-name='value_of_THORP_SECONDS_PER_DAY' visibility='default' elf-symbol-id='value_of_THORP_SECONDS_PER_DAY'/>
    <var-decl name='value_of_THORP_MAX_PEOPLE' type-id='cf6ff026' mangled-name='value_of_THORP_MAX_PEOPLE' visibility='default' elf-symbol-id='value_of_THORP_MAX_PEOPLE'/>
    <var-decl name='value_of_THORP_MAX_NAME_BYTES' type-id='50a2662a' mangled-name='value_of_THORP_MAX_NAME_BYTES' visibility='default' elf-symbol-id='value_of_THORP_MAX_NAME_BYTES'/>
    <var-decl name='value_of_THORP_HASH_SIZE' type-id='2682bd12' mangled-name='value_of_THORP_HASH_SIZE' visibility='default' elf-symbol-id='value_of_THORP_HASH_SIZE'/>
    <var-decl name='type_thorp_measure' type-id='02c1802f' mangled-name='type_thorp_measure' visibility='default' elf-symbol-id='type_thorp_measure'/>
    <var-decl name='type_thorp_rule' type-id='b49b9f7b' mangled-name='type_thorp_rule' visibility='default' elf-symbol-id='type_thorp_rule'/>
    <var-decl name='type_thorp_extension' type-id='abb96190' mangled-name='type_thorp_extension' visibility='default' elf-symbol-id='type_thorp_extension'/>
    <var-decl name='type_thorp_engine' type-id='9c4d0643' mangled-name='type_thorp_engine' visibility='default' elf-symbol-id='type_thorp_engine'/>
    <var-decl name='type_thorp_person' type-id='99e8251e' mangled-name='type_thorp_person' visibility='default' elf-symbol-id='type_thorp_person'/>
    <var-decl name='type_thorp_stances' type-id='35c1d3d8' mangled-name='type_thorp_stances' visibility='default' elf-symbol-id='type_thorp_stances'/>
    <var-decl name='type_thorp_opinion' type-id='65d16515' mangled-name='type_thorp_opinion' visibility='default' elf-symbol-id='type_thorp_opinion'/>
    <var-decl name='type_thorp_cast' type-id='fb88e4ec' mangled-name='type_thorp_cast' visibility='default' elf-symbol-id='type_thorp_cast'/>
    <var-decl name='type_thorp_sim_def' type-id='98f727c6' mangled-name='type_thorp_sim_def' visibility='default' elf-symbol-id='type_thorp_sim_def'/>
    <function-decl name='thorp_sim_def_init' mangled-name='thorp_sim_def_init' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_sim_def_init'>
      <parameter type-id='98f727c6'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='thorp_society_create' mangled-name='thorp_society_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_society_create'>
      <parameter type-id='ed36bfef'/>
      <parameter type-id='27206c57'/>
      <parameter type-id='ff038110'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_sim_destroy' mangled-name='thorp_sim_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_sim_destroy'>
      <parameter type-id='4b27649a'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='thorp_sim_kind_of' mangled-name='thorp_sim_kind_of' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_sim_kind_of'>
      <parameter type-id='9918963f'/>
      <return type-id='911102e2'/>
    </function-decl>
    <function-decl name='thorp_sim_step' mangled-name='thorp_sim_step' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_sim_step'>
      <parameter type-id='4b27649a'/>
      <parameter type-id='9c313c2d'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <var-decl name='type_thorp_progress' type-id='ca1cc384' mangled-name='type_thorp_progress' visibility='default' elf-symbol-id='type_thorp_progress'/>
    <function-decl name='thorp_sim_run' mangled-name='thorp_sim_run' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_sim_run'>
      <parameter type-id='4b27649a'/>
      <parameter type-id='9c313c2d'/>
      <parameter type-id='7abc3b8b'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_sim_tick' mangled-name='thorp_sim_tick' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_sim_tick'>
      <parameter type-id='9918963f'/>
      <return type-id='9c313c2d'/>
    </function-decl>
    <function-decl name='thorp_sim_day' mangled-name='thorp_sim_day' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_sim_day'>
      <parameter type-id='9918963f'/>
      <return type-id='9c313c2d'/>
    </function-decl>
    <function-decl name='thorp_sim_seed' mangled-name='thorp_sim_seed' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_sim_seed'>
      <parameter type-id='9918963f'/>
      <return type-id='9c313c2d'/>
    </function-decl>
    <function-decl name='thorp_sim_rules' mangled-name='thorp_sim_rules' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_sim_rules'>
      <parameter type-id='9918963f'/>
      <return type-id='7f1f5d7e'/>
    </function-decl>
    <function-decl name='thorp_sim_fork' mangled-name='thorp_sim_fork' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_sim_fork'>
      <parameter type-id='4b27649a'/>
      <parameter type-id='ed36bfef'/>
      <parameter type-id='713a56f5'/>
      <parameter type-id='ff038110'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_sim_hash' mangled-name='thorp_sim_hash' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_sim_hash'>
      <parameter type-id='4b27649a'/>
      <parameter type-id='26a90f95'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_sim_diff' mangled-name='thorp_sim_diff' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_sim_diff'>
      <parameter type-id='4b27649a'/>
      <parameter type-id='4b27649a'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='8d970b4a'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <var-decl name='type_thorp_status' type-id='e1e76e9f' mangled-name='type_thorp_status' visibility='default' elf-symbol-id='type_thorp_status'/>
    <var-decl name='value_of_THORP_MESSAGE_SIZE' type-id='8d5077c7' mangled-name='value_of_THORP_MESSAGE_SIZE' visibility='default' elf-symbol-id='value_of_THORP_MESSAGE_SIZE'/>
    <var-decl name='type_thorp_error' type-id='2d330521' mangled-name='type_thorp_error' visibility='default' elf-symbol-id='type_thorp_error'/>
    <function-decl name='thorp_free' mangled-name='thorp_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_free'>
      <parameter type-id='eaa32e2f'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <var-decl name='type_thorp_column_top' type-id='160ace8b' mangled-name='type_thorp_column_top' visibility='default' elf-symbol-id='type_thorp_column_top'/>
    <function-decl name='thorp_world_tops' mangled-name='thorp_world_tops' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_world_tops'>
      <parameter type-id='2a2219bb'/>
      <parameter type-id='160ace8b'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_world_census' mangled-name='thorp_world_census' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_world_census'>
      <parameter type-id='2a2219bb'/>
      <parameter type-id='8d970b4a'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_sim_table_name' mangled-name='thorp_sim_table_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_sim_table_name'>
      <parameter type-id='9918963f'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='thorp_sim_table' mangled-name='thorp_sim_table' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_sim_table'>
      <parameter type-id='4b27649a'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='8d970b4a'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_sim_view' mangled-name='thorp_sim_view' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_sim_view'>
      <parameter type-id='4b27649a'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='8d970b4a'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_sim_generation' mangled-name='thorp_sim_generation' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_sim_generation'>
      <parameter type-id='4b27649a'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='5d6479ae'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <var-decl name='type_thorp_town_def' type-id='101729dd' mangled-name='type_thorp_town_def' visibility='default' elf-symbol-id='type_thorp_town_def'/>
    <function-decl name='thorp_town_def_init' mangled-name='thorp_town_def_init' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_town_def_init'>
      <parameter type-id='101729dd'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='thorp_town_generate' mangled-name='thorp_town_generate' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_town_generate'>
      <parameter type-id='ed36bfef'/>
      <parameter type-id='48728d56'/>
      <parameter type-id='e4ae3f43'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_town_audit' mangled-name='thorp_town_audit' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_town_audit'>
      <parameter type-id='2a2219bb'/>
      <parameter type-id='8d970b4a'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <var-decl name='type_thorp_building_def' type-id='a42b774d' mangled-name='type_thorp_building_def' visibility='default' elf-symbol-id='type_thorp_building_def'/>
    <function-decl name='thorp_building_def_init' mangled-name='thorp_building_def_init' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_building_def_init'>
      <parameter type-id='a42b774d'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='thorp_town_of_building' mangled-name='thorp_town_of_building' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_town_of_building'>
      <parameter type-id='ed36bfef'/>
      <parameter type-id='942a7a5a'/>
      <parameter type-id='e4ae3f43'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_colony_planet' mangled-name='thorp_colony_planet' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_colony_planet'>
      <parameter type-id='4b27649a'/>
      <parameter type-id='f6b6f323'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_version' mangled-name='thorp_version' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_version'>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='thorp_simulation_version' mangled-name='thorp_simulation_version' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_simulation_version'>
      <return type-id='8f92235e'/>
    </function-decl>
    <var-decl name='type_thorp_world' type-id='2a2219bb' mangled-name='type_thorp_world' visibility='default' elf-symbol-id='type_thorp_world'/>
    <var-decl name='value_of_THORP_MAX_WORLD_SIDE' type-id='6877a377' mangled-name='value_of_THORP_MAX_WORLD_SIDE' visibility='default' elf-symbol-id='value_of_THORP_MAX_WORLD_SIDE'/>
    <var-decl name='value_of_THORP_MAX_WORLD_HEIGHT' type-id='ab32b07f' mangled-name='value_of_THORP_MAX_WORLD_HEIGHT' visibility='default' elf-symbol-id='value_of_THORP_MAX_WORLD_HEIGHT'/>
    <var-decl name='value_of_THORP_CHUNK_SIDE' type-id='a0d5b203' mangled-name='value_of_THORP_CHUNK_SIDE' visibility='default' elf-symbol-id='value_of_THORP_CHUNK_SIDE'/>
    <var-decl name='type_thorp_box' type-id='fad47a48' mangled-name='type_thorp_box' visibility='default' elf-symbol-id='type_thorp_box'/>
    <var-decl name='type_thorp_watcher' type-id='2e8f0a6f' mangled-name='type_thorp_watcher' visibility='default' elf-symbol-id='type_thorp_watcher'/>
    <function-decl name='thorp_world_destroy' mangled-name='thorp_world_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_world_destroy'>
      <parameter type-id='2a2219bb'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='thorp_world_fork' mangled-name='thorp_world_fork' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_world_fork'>
      <parameter type-id='2a2219bb'/>
      <parameter type-id='e4ae3f43'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_world_bounds' mangled-name='thorp_world_bounds' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_world_bounds'>
      <parameter type-id='6fe41082'/>
      <return type-id='d7833ad1'/>
    </function-decl>
    <function-decl name='thorp_world_seed' mangled-name='thorp_world_seed' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_world_seed'>
      <parameter type-id='6fe41082'/>
      <return type-id='9c313c2d'/>
    </function-decl>
    <function-decl name='thorp_world_rules' mangled-name='thorp_world_rules' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_world_rules'>
      <parameter type-id='6fe41082'/>
      <return type-id='7f1f5d7e'/>
    </function-decl>
    <function-decl name='thorp_world_voxels' mangled-name='thorp_world_voxels' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_world_voxels'>
      <parameter type-id='2a2219bb'/>
      <parameter type-id='f956cf91'/>
      <parameter type-id='ae3e8ca6'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_world_surface' mangled-name='thorp_world_surface' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_world_surface'>
      <parameter type-id='2a2219bb'/>
      <parameter type-id='f76f73d0'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_world_set_terrain' mangled-name='thorp_world_set_terrain' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_world_set_terrain'>
      <parameter type-id='2a2219bb'/>
      <parameter type-id='f956cf91'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_world_version' mangled-name='thorp_world_version' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_world_version'>
      <parameter type-id='2a2219bb'/>
      <parameter type-id='5d6479ae'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_world_dirty_chunks' mangled-name='thorp_world_dirty_chunks' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_world_dirty_chunks'>
      <parameter type-id='2a2219bb'/>
      <parameter type-id='9c313c2d'/>
      <parameter type-id='8d970b4a'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_world_table_name' mangled-name='thorp_world_table_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_world_table_name'>
      <parameter type-id='6fe41082'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='thorp_world_table' mangled-name='thorp_world_table' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_world_table'>
      <parameter type-id='2a2219bb'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='8d970b4a'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_world_hash' mangled-name='thorp_world_hash' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_world_hash'>
      <parameter type-id='2a2219bb'/>
      <parameter type-id='26a90f95'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <var-decl name='type_thorp_world_def' type-id='5fe99c23' mangled-name='type_thorp_world_def' visibility='default' elf-symbol-id='type_thorp_world_def'/>
    <function-decl name='thorp_world_def_init' mangled-name='thorp_world_def_init' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_world_def_init'>
      <parameter type-id='5fe99c23'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='thorp_world_generate' mangled-name='thorp_world_generate' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_world_generate'>
      <parameter type-id='ed36bfef'/>
      <parameter type-id='727d769e'/>
      <parameter type-id='e4ae3f43'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-decl name='thorp_world_rock_at' mangled-name='thorp_world_rock_at' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='thorp_world_rock_at'>
      <parameter type-id='2a2219bb'/>
      <parameter type-id='1f526493'/>
      <parameter type-id='cb785ebf'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-decl>
    <function-type size-in-bits='64' id='9b66c5e9'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='a0eb0f08'/>
      <return type-id='c894953d'/>
    </function-type>
    <function-type size-in-bits='64' id='f6106a8b'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='4b27649a'/>
      <return type-id='c894953d'/>
    </function-type>
    <function-type size-in-bits='64' id='2fa85918'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='9c313c2d'/>
      <return type-id='c894953d'/>
    </function-type>
    <function-type size-in-bits='64' id='0cde6fdb'>
      <parameter type-id='86fef1b9'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-type>
    <function-type size-in-bits='64' id='0cfc4eb6'>
      <parameter type-id='7c7f7802'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-type>
    <function-type size-in-bits='64' id='b8d6572d'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='7ee448f5'/>
      <parameter type-id='2d330521'/>
      <return type-id='d3cc501a'/>
    </function-type>
    <function-type size-in-bits='64' id='d6f5c387'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='083daff4'/>
      <parameter type-id='bc47ccdc'/>
      <parameter type-id='dc436435'/>
      <return type-id='3ff5601b'/>
    </function-type>
    <function-type size-in-bits='64' id='32e810a7'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='36cc07ef'/>
      <parameter type-id='80f4b756'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='ef09b006'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='372c10fc'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='eaa32e2f'/>
    </function-type>
  </abi-instr>
</abi-corpus>
