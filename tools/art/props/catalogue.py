"""The props that any map may use, written as `collection.tiles` reads them."""

# APPEND ONLY: a tile's id comes from its place here, and maps store ids.
PROPS = """
door_h:1x2:aw servant_door:1x2:aw front_door:2x2:aw french_doors:2x2:aw glass_door:1x2:aw
door_v:1x2:aw arch_v:1x2:w window_v:1x1:aw garden_arch_v:1x2:w wall_foothold:1x2:w
drainpipe:1x2:w drainpipe_top:1x1:w coal_hatch:1x1:aw coal_chute:1x2:w grand_stairs:3x4:w
stairs_down:2x2:w cellar_steps_down:1x2:w cellar_steps_up:1x3:w
window:1x2:w window_out:1x2:w window_out_lit:1x2:w painting:2x1:aw wall_safe:1x1:aw
portrait_a:1x1:w portrait_b:1x1:w mirror:1x1:w sconce:1x1:aw porch_lantern:1x1:aw
pan_rack:2x1:w bell_board:1x1:w antlers:1x1:w ivy:1x2:w cobweb:1x1:w street_sign:2x1:w
poster:1x1:w
desk:3x2: desk_drawer:1x1:a desk_chair:1x1: bookcase:2x2: bookcase_b:2x2: globe:1x1:
desk_lamp:1x1:a curtains:1x2: fireplace:2x2: armchair:1x1: rug_green:4x3:w
butler_chair:1x2: side_table:1x1: plate_chest:1x1:a grandfather_clock:1x2: coat_stand:1x2:
armour:1x2: palm:1x2: bust:1x2: floor_lamp:1x2:a runner:3x5:w doormat:2x1:w candelabra:1x1:a
range:2x2: sink:2x2: dresser:2x2: pantry:1x2: work_table:2x1: sacks:1x1: bucket:1x1:
oil_lamp:1x1:a
piano:2x2: sofa:2x1: curio_cabinet:1x2:a tea_table:1x1: gramophone:1x1: screen:2x2:
rug_blue:4x3:w
four_poster:3x3: wardrobe:2x2: vanity:2x2: jewel_box:1x1:a floorboard:1x1:aw nightstand:1x1:
chaise:2x1: rug_rose:4x3:w
wine_rack:2x2: barrels:2x2: crate:1x1:a crate_stack:1x2: coal_heap:2x1: boiler:2x2:
hanging_lantern:1x1:aw
topiary:1x2: urn:1x1: fountain:2x2: bench:2x1: tree:3x3: rose_bush:1x1: statue:1x2:
garden_lamp:1x2:a wheelbarrow:1x1: orchid_case:1x2:a potting_bench:2x1: ferns:1x1:
wicker_chair:1x1: chimney:1x2:
street_lamp:1x3: motor_car:4x2: post_box:1x2: dustbins:1x1: manhole:1x1:w puddle:2x1:w
cat:1x1: front_steps:4x1:w
ledger:1x1:w letters:1x1:w black_book:1x1:w badge:1x1:w pocket_watch:1x1:w salver:1x1:w
candlesticks:1x1:w key:1x1:w little_key:1x1:w draught:1x1:w rare_book:1x1:w necklace:1x1:w
jade_horse:1x1:w brandy:1x1:w orchid:1x1:w telescope:1x1:w purse:1x1:w bundle:1x1:w
door_across:1x2:w door_along:1x2:w bricked_across:1x2: bricked_along:1x2: chip:1x1:w
handcuffs:1x1:w
vault_door:2x2:a day_safe:2x2:a small_safe:1x1:a deposit_wall:2x2:a deposit_wall_plain:2x2:
gold_rack:2x2: money_shelves:2x2: bullion_cage:2x2:a gold_pallet:2x1: gold_bars:1x1:
money_bags:1x1: cash_trolley:1x1: loose_coins:1x1:w
teller_counter:2x2:a teller_counter_shut:2x2: rope_posts:2x1: column:1x2: writing_stand:2x1:
enquiry_desk:2x1: name_plate:2x1:w wall_clock:1x1:w rates_board:1x1:w bank_seal:3x3:w stool:1x1:
pedestal_desk:2x1: board_table:2x2: sideboard:2x1:a profit_chart:2x1:w bond_cabinet:2x2:a
price_board:2x1:w ticker:1x2: viewing_table:2x1: pledge_cabinet:2x2:a calendar:1x1:w
waste_basket:1x1:
counting_table:2x1: coin_scales:1x1: typewriter_desk:2x1: filing_cabinets:2x2:
ledger_shelves:2x2: card_index:2x1: archive_boxes:1x1: loose_papers:1x1:w pigeonholes:2x2:a
switchboard:2x2: mail_sacks:1x1: parcel_table:2x1:
lockers:2x2:a rifle_rack:1x2:w pot_stove:1x2: cot:2x1: card_table:1x1: steam_pipes:2x1:w
hand_truck:1x1: hazard_stripe:2x1:w
revolving_door:2x2:w sewer_grate:2x2:w loading_shutter:2x2:w
fuse_box:1x1:aw wall_switch:1x1:aw floor_lever:1x1:a telephone:1x2:a display_case:1x2:a
dial_safe:1x2:a shutter:1x2:aw shutter_v:1x2:aw
note:1x1:w notice_board:2x1:w kennel:2x2: dog_bowl:1x1:w key_hook:1x1:w folding_screen:2x2:
alarm_bell:1x1:w
gem:1x1:w paste_gem:1x1:w marble_bust:1x1:w bullion:1x1:w chimes:1x1:w big_canvas:2x2:w
blueprints:1x1:w forged_letter:1x1:w
skeleton:3x2: sarcophagus:1x2: amphora:1x2: ticket_desk:2x2:
"""
