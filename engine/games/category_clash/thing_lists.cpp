#include "engine/games/category_clash/word_lists.hpp"

namespace wonderland {

/// Things, places and pastimes. Model-written.
constexpr std::string_view detail::clash_thing_lists = R"(
@hat: beret bonnet baseball_cap beanie cap crown cowboy_hat derby fedora fez hat helmet hood
 hard_hat panama sombrero sun_hat top_hat turban tiara visor
@clothes|Something to wear|Something in the laundry: apron anorak boots blouse belt bathrobe coat
 cardigan cape dress dungarees earmuffs evening_gown fleece flannel_shirt gloves gown hoodie hat
 ice_skates jeans jacket jumper kilt kimono leggings leotard mittens miniskirt nightgown necktie
 overalls overcoat pants pajamas poncho raincoat robe shirt socks skirt scarf sweater shoes T-shirt
 trousers tie tights underwear uniform vest waistcoat wetsuit @hat
@kitchen|Something in a kitchen: apron bowl blender bottle cup cupboard colander dish dishwasher
 egg_timer fork fridge frying_pan freezer glass grater grill hob hot_plate ice_tray jug jar knife
 kettle ladle lid mug microwave mixer napkin oven pan plate pot rolling_pin refrigerator spoon sink
 stove spatula toaster table teapot utensil whisk wok
@furniture|A piece of furniture: armchair bed bench bookcase bunk_bed chair couch cabinet cupboard
 desk dresser dining_table end_table footstool futon filing_cabinet hammock high_chair hutch lamp
 loveseat mirror mattress nightstand ottoman pouf pew rocking_chair recliner sofa stool shelf
 sideboard table trunk wardrobe writing_desk
@bedroom|Something in a bedroom: alarm_clock bed blanket book curtains closet carpet clothes dresser
 duvet desk earplugs fan floor games hanger headboard iron jewelry_box key lamp laundry_basket
 mirror mattress nightlight ornament pillow pajamas poster quilt rug radio sheet slippers teddy_bear
 toys underwear vanity wardrobe window
@bathroom|Something in a bathroom: bath brush bathrobe comb conditioner cabinet drain deodorant
 dental_floss faucet flannel hairdryer hand_towel loofah lotion mirror mat mouthwash plug plunger
 razor rubber_duck soap sink shower shampoo sponge toilet towel toothbrush toothpaste washcloth
 water
@electric|Something with a plug|Something that needs power|Something that uses energy:
 air_conditioner amplifier blender boiler computer charger coffee_maker dishwasher dryer drill
 electric_blanket elevator fridge fan freezer games_console grill hairdryer heater iron juicer
 kettle keyboard lamp laptop microwave monitor mixer nightlight neon_sign oven printer phone
 projector radio router refrigerator speaker sewing_machine television toaster tablet
 ultrasound_scanner vacuum_cleaner washing_machine waffle_iron
@tool|A tool|Something in a toolbox: axe awl Allen_key brush bolt_cutter chisel clamp crowbar drill
 drill_bit edger electric_sander file flashlight glue_gun gouge hammer hacksaw hoe impact_driver
 jigsaw jack knife level ladder lathe mallet measuring_tape nail_gun nail needle oilcan pliers plane
 pickaxe rake ruler rasp screwdriver saw spanner shovel screw tape_measure trowel utility_knife vise
 wrench wire_cutter
A tool or gadget: @tool @electric
A machine: crane bulldozer engine forklift generator harvester lawn_mower loom motor pump robot
 tractor turbine @electric @vehicle
@invention|An invention: airplane abacus bicycle battery camera compass dynamite engine fax glasses
 gunpowder helicopter internet jet_engine kite light_bulb laser microscope nylon odometer
 printing_press paper radar steam_engine telephone telescope umbrella vaccine Velcro wheel zipper
 @electric
@vehicle|A vehicle|A way to travel: airplane ambulance airship bus bicycle boat balloon car canoe
 coach cable_car dinghy dogsled electric_car express_train ferry fire_engine glider gondola
 helicopter hovercraft ice_yacht intercity_train jet jeep kayak limousine lorry motorcycle moped
 monorail narrowboat night_train ocean_liner plane pickup rocket rickshaw raft ship scooter subway
 submarine train taxi tram truck unicycle van wagon yacht
Something with wheels: ambulance bicycle bus car cart dump_truck digger forklift fire_engine go-kart
 golf_cart hand_truck hot_rod lorry limousine motorcycle moped pram pickup roller_skates race_car
 skateboard scooter suitcase train truck tractor unicycle van wagon wheelchair wheelbarrow
@small|Something in a drawer|Something in a pocket|Something that gets lost: battery button bus_pass
 coin comb card dice dollar eraser earring flashlight fluff glasses gum glove handkerchief hair_clip
 key lip_balm letter list money marble map note pen pencil phone paper_clip receipt ring rubber_band
 sock string sweets ticket tissue tape wallet watch whistle
A chore: bed_making brushing_the_dog cleaning cooking dusting dishes drying folding feeding_the_cat
 gardening hoovering hanging_laundry ironing laundry lawn_mowing mopping mowing polishing peeling
 raking recycling sweeping scrubbing shopping tidying taking_out_the_trash vacuuming washing weeding
@garden|Something in a garden: bench bush birdbath compost chair deck dirt fence flower fountain
 gate gnome hedge hose lawn lawn_mower mulch mower pond path patio rake rockery shed soil spade
 swing tree trellis weeds worm watering_can @plant
Something in a park: acorn bench bandstand children cyclist dog duck entrance fountain grass hill
 ice_cream jogger kite lake litter_bin monument merry-go-round nest oak playground pigeon picnic
 river runner swing slide squirrel statue tree walker @garden
Something outdoors: @garden @land @weather @animal
Something on a wall: art bracket bulletin_board clock calendar coat_hook drawing dartboard frame
 fire_alarm graffiti hook hanging light_switch lamp mirror map mural painting picture poster photo
 radiator rack shelf socket switch tile tapestry television wallpaper window
@house|A part of a house: attic bathroom bedroom basement balcony ceiling chimney cellar door
 dining_room floor foundation fireplace garage gutter hall hearth kitchen living_room landing loft
 mantelpiece mudroom pantry porch roof room stairs study toilet terrace wall window
@home|Something in a house|Something that needs cleaning: @furniture @kitchen @bedroom @bathroom
 @house @electric
@clutter|Something under the bed|Something in an attic|Something on a shelf|
Something to put in a time capsule: album box book blanket cobweb comic clock doll dust diary
 envelope fan flashlight game hat hamper journal key lamp letter magazine map newspaper ornament
 photo puzzle radio record shoe suitcase sock toy trophy trunk vase wrapping_paper wool
@glass|Something made of glass: aquarium bottle bowl beaker cup chandelier decanter dish fish_tank
 flask goblet greenhouse hourglass hand_mirror jar jug lens light_bulb mirror marble prism
 paperweight rear_window reading_glasses snow_globe spectacles test_tube tumbler vase window
 windshield
Something that can break: bone chair dish egg fingernail heart leg mug phone plate promise record
 rule stick tooth toy wave @glass
Something soft: angora blanket bed bunny cushion cotton cloud dough duvet eiderdown feather fur
 fleece grass hair ice_cream jelly kitten lamb lint marshmallow moss mattress nest ostrich_feather
 pillow puppy quilt rug rabbit silk sponge snow teddy_bear towel underlay velvet wool
@container|Something with a lid: box bin bottle can cookie_jar chest dustbin drum flask frying_pan
 hamper honey_pot jar kettle lunchbox laptop marker milk_carton pot pan piano rice_cooker
 recycling_bin saucepan shoebox teapot tin toilet tub wok water_bottle
Something you can open: account book bag curtain door drawer envelope eye fridge file gate gift
 hatch ink_bottle jacket kitchen_cupboard letter lock mouth map nut notebook oven oyster present
 parcel restaurant safe shop umbrella vault window wallet @container
Something you recycle: aluminum bottle box battery can cardboard carton drink_can detergent_bottle
 envelope foil food_tin glass homework hardware jar leaflet letter magazine metal newspaper paper
 plastic receipt rags steel shoebox tin tire wrapping_paper wood
@school|Something at school: atlas assembly book backpack bell blackboard chalk classroom crayon
 computer desk dictionary eraser exam folder friend glue gym globe homework hall ink janitor kids
 locker library lesson map marker notebook orchestra pencil pen principal playground ruler report
 student scissors teacher textbook uniform violin whiteboard worksheet
Something in an office: agenda binder boss computer chair calendar desk diary envelope email file
 folder glue highlighter hole_punch in-tray ink journal keyboard laptop lamp monitor mouse notepad
 organizer printer pen paper_clip ruler report stapler scanner telephone tape visitor water_cooler
@medical|Something a doctor uses: antibiotic anesthetic bandage blood_test cast chart crutches
 defibrillator ECG eye_chart forceps face_mask gloves gauze gown heart_monitor hypodermic injection
 IV_drip lancet laser medicine mask needle nebulizer oxygen pills prescription reflex_hammer
 respirator stethoscope syringe scalpel thermometer tweezers vaccine wheelchair X-ray
Something in a hospital: ambulance bed doctor elevator janitor kidney_dish lab nurse operating_room
 patient surgeon visitor ward @medical
Something in a laboratory: acid apron beaker Bunsen_burner burette centrifuge chemicals dropper
 experiment electrode flask funnel goggles gloves hot_plate hydrometer lab_coat litmus_paper
 microscope magnet notebook nitrogen pipette petri_dish rack reagent scales slide scientist
 test_tube thermometer tongs
@light|Something that gives light|Something that lights up: aurora anglerfish bulb bonfire beacon
 candle chandelier campfire desk_lamp disco_ball ember electric_torch fire flashlight firefly
 firework glow_stick glowworm headlight halogen_lamp lamp lantern lighthouse lightning match monitor
 neon_sign nightlight phone projector reading_lamp runway_light sun star spotlight torch television
 traffic_light window
Something that floats: apple air_bed boat balloon buoy bubble cork canoe cloud duck driftwood
 empty_bottle feather ferry foam gondola gull hot_air_balloon hovercraft ice iceberg leaf log
 life_jacket motorboat mattress narrowboat noodle oil pumice plank raft rubber_duck ship surfboard
 twig tugboat
Something made of metal: anchor anvil armor bell bolt bicycle coin can chain engine earring fork
 foil gate girder hammer horseshoe hinge key knife lock ladle magnet medal nail needle pan pipe ring
 railing spoon screw sword tin trumpet wire
Something made of wood: arrow axe_handle bench bat barrel boat chair canoe chest door desk easel
 fence floor guitar gate hut handle ice_cream_stick jigsaw kennel ladder log match mallet
 nesting_box oar pencil plank ruler raft shelf stool spoon table toothpick ukulele violin wardrobe
Something round|Something that spins: apple ball bubble balloon coin circle carousel disc doughnut
 dial Earth eyeball Frisbee Ferris_wheel globe gear hoop hubcap iris jar_lid knob lollipop lid moon
 marble nickel orange plate planet pizza ring record sun saucer tire top umbrella volleyball wheel
 yo-yo
@loud|Something loud: alarm airplane bell bagpipes baby concert cannon crowd drum drill explosion
 engine fireworks foghorn gong gunshot horn helicopter ice_cream_van jet jackhammer klaxon lion
 lawn_mower motorcycle megaphone noise orchestra party parade rocket rock_band siren scream thunder
 trumpet train uproar volcano vacuum_cleaner whistle waterfall
@heavy|Something heavy|Something big: anvil anchor airplane boulder bus bridge car castle crane
 dinosaur dumbbell elephant engine fridge freight_train gorilla grand_piano hippo house iceberg
 jumbo_jet killer_whale lorry locomotive mountain mammoth nuclear_submarine oil_tanker piano planet
 rhino rock ship safe statue truck tank tractor U-boat van whale wardrobe
Something with legs: bed bench chair desk easel footstool grand_piano ironing_board person piano
 stool table tripod trousers @mammal @bird @bug
Something with a handle: axe bag basket broom bucket cup cupboard door drawer egg_whisk frying_pan
 fridge gate garden_fork hammer handbag iron jug kettle knife ladle lantern mug mop net oven pan
 pitcher rake racket suitcase spade saucepan teapot toothbrush umbrella vacuum_cleaner watering_can
 wheelbarrow
Something that gets smaller: balloon eraser pencil puddle @melting
@melting|Something that melts: aluminum butter candle chocolate cheese crayon dark_chocolate
 Emmental fudge frost fat glacier gelato gold hail honeycomb ice ice_cream icicle jelly kulfi
 lollipop lard lead marshmallow margarine mozzarella nougat nylon old_snow popsicle plastic raclette
 resin snow snowman sugar soap toffee tar tin unsalted_butter vanilla_ice_cream wax
Something with holes: apple_corer button bagel belt bowling_ball colander cheese crumpet doughnut
 drain Emmental ear flute fishnet golf_course grater harmonica honeycomb ice_skate jeans keyhole
 lace ladder mesh mask net needle ocarina pepper_shaker pretzel recorder ring sponge sieve
 Swiss_cheese tea_strainer tennis_racket ukulele vent whistle watering_can
Something that comes in pairs: arms ankles boots bookends chopsticks cymbals cufflinks dice
 drumsticks earrings eyes ears feet flippers gloves glasses hands headphones ice_skates jeans knees
 kidneys legs lungs mittens maracas nostrils oars pants pedals roller_skates rain_boots socks shoes
 scissors skis twins trousers tongs underpants valves wings
Something you can fold: arms blanket brochure card cloth deckchair dough envelope easel fan flag
 greeting_card handkerchief ironing_board letter laundry map napkin newspaper origami paper quilt
 rug sheet towel tent umbrella wallet @clothes
Something sticky: adhesive bubblegum Band-Aid caramel cotton_candy dough duct_tape epoxy flypaper
 fudge frosting glue gum honey hair_gel icing jam jelly ketchup lollipop label marmalade molasses
 mud nectar nougat oatmeal paste peanut_butter resin rice syrup sticker sap tape toffee tar treacle
 undercoat varnish web wax
Something you can't touch|Something you can't buy: air anger bravery beauty courage calm dream
 darkness echo energy freedom friendship fun gravity grace happiness hope horizon idea imagination
 joy kindness love luck laughter memory moonlight noise nightmare optimism peace patience rainbow
 respect shadow silence time thought trust universe voice wisdom wish
Something striped or spotted: Appaloosa awning bee badger barcode cheetah candy_cane cow Dalmatian
 dice domino eagle_ray flag fawn giraffe gecko hyena humbug iguana jaguar jersey kite ladybug
 leopard mackerel mushroom necktie ocelot okapi pajamas pinto_pony raccoon rainbow skunk socks tiger
 toothpaste toadstool umbrella viper wasp watermelon zebra
Something cold: Arctic Antarctica blizzard breeze cellar cooler drink December Everest fridge frost
 freezer glacier gelato hail ice iceberg igloo January kulfi lemonade lolly milkshake mountaintop
 North_Pole ocean popsicle polar_night refrigerator rink snow sleet sorbet tundra vanilla_ice_cream
 winter wind
Something hot: ashes barbecue bonfire bath coffee candle chili desert dryer embers engine fire
 furnace geyser grill heater hot_spring iron jalapeno kettle kiln lava magma microwave noodles oven
 pepper pizza radiator rocket sun soup sauna stove tea toaster volcano wok
Something sharp: axe arrow blade barb claw cactus chisel dagger dart edge fang fishhook glass
 harpoon hook icicle javelin knife lance machete needle nail obsidian pin pencil razor rapier sword
 scissors spear thorn tooth tack vampire_fang wasp_sting
Something expensive: airplane antique bracelet boat car castle caviar diamond designer_dress emerald
 Ferrari fur_coat gold grand_piano house helicopter island jewelry jet king's_crown limousine laptop
 mansion motorcycle necklace opal painting pearl ruby racehorse sapphire sports_car tiara truffle
 villa watch yacht
Something underground: ant aquifer basement burrow bulb cave cellar coal dungeon drain earthworm
 fossil foundations gold gopher hole iron_ore jewel karst lava_tube mole mine magma nest ore oil
 pipe potato root rabbit subway sewer tunnel treasure vault worm well @mineral
@building|A kind of building: apartment airport abbey bank barn bungalow castle church cottage
 cinema dormitory depot embassy eatery factory farmhouse fort garage greenhouse gym house hospital
 hotel hut igloo inn jail kiosk library lighthouse museum mosque mansion nursery nightclub office
 observatory palace prison pyramid restaurant ranch_house school skyscraper stadium tower temple
 theater university villa warehouse windmill
Something in a city|A place to visit: alley avenue bridge fountain market park square street traffic
 zoo @building
Something to hide behind: armchair bush boulder curtain door elm fence gate hedge haystack jeep
 kiosk log lamppost mask newspaper oak pillar rock sofa statue tree wall @furniture
Something in a museum: artifact armor bones bust coin curator dinosaur display exhibit engraving
 fossil fresco guide gem helmet hieroglyphs idol ivory jewel jar kimono label loom mummy mask mosaic
 necklace obelisk ornament painting pottery relic rock statue skeleton sculpture tapestry tomb urn
 vase weapon
@toy|A toy or game|A prize you could win: action_figure ball blocks balloon car crayons doll
 dollhouse Etch_A_Sketch Frisbee fire_truck glove_puppet goldfish hula_hoop hobby_horse inflatable
 jigsaw jump_rope kite kaleidoscope Lego marbles model_plane Nerf_gun origami_set puzzle puppet
 robot rocking_horse Slinky spinning_top teddy_bear train_set unicorn video_game water_pistol yo-yo
 @game
@game|A board or card game: Azul backgammon Battleship bingo bridge chess checkers Clue Catan
 dominoes draughts euchre Fluxx FreeCell Go Go_Fish Guess_Who hearts Hungry_Hippos Jenga ludo Life
 Monopoly mahjong Mastermind Old_Maid poker Pictionary Risk rummy Scrabble snap solitaire Twister
 Trivial_Pursuit Uno whist war
@play|A playground game|A party game: blind_man's_buff bulldog bingo charades catch capture_the_flag
 dodgeball duck_duck_goose four_square freeze_tag follow_the_leader Grandmother's_footsteps
 ghost_in_the_graveyard hopscotch hide_and_seek hot_potato leapfrog limbo musical_chairs marbles
 pass_the_parcel piggy_in_the_middle red_rover relay_race Simon_says sardines skipping tag
 tug_of_war treasure_hunt wink_murder What's_the_time_Mr_Wolf
@sport|A sport: archery athletics basketball baseball badminton boxing cricket cycling curling
 diving darts dodgeball equestrian football fencing figure_skating golf gymnastics hockey handball
 high_jump ice_hockey judo karate lacrosse long_jump luge marathon motocross netball orienteering
 polo ping-pong pole_vault rugby rowing running soccer swimming skiing surfing tennis table_tennis
 triathlon ultimate volleyball wrestling water_polo weightlifting
@hobby|A hobby|A rainy day pastime: acting baking board_games birdwatching cooking crafts chess
 drawing dancing embroidery fishing flower_arranging gardening gaming hiking hat_making jigsaws
 knitting Lego listening_to_music magic model_making needlework origami painting photography pottery
 puzzles reading rock_collecting sewing singing scrapbooking traveling theater writing woodwork yoga
A sport or hobby|Something you can learn: @sport @hobby
A sport or game: @sport @game @play
Something you do outdoors: barbecue camping climbing digging exploring fishing gardening hiking
 jogging kite_flying lawn_mowing mountain_biking nature_walk picnic riding sailing sledding trekking
 walking @sport
@gear|A piece of sports gear|Something an athlete wears: arm_band ball bat boots cleats cap club
 discus dumbbell flippers face_mask gloves goggles helmet hockey_stick headband jersey knee_pads
 leotard lacrosse_stick mitt mouthguard medal net pads puck paddle racket running_shoes skates
 shorts skis shin_guards tracksuit trainers T-shirt wristband whistle wetsuit
Something in a gym: barbell bench bike climbing_rope coach dumbbell dip_bar foam_roller fan gloves
 gym_ball hoop hurdle kettlebell locker leg_press mat mirror medicine_ball punching_bag pull-up_bar
 rowing_machine rope scales shower treadmill towel weights water_bottle
Something at a stadium: athlete ball bleachers crowd coach concession_stand dugout drum fans flag
 field floodlights goal gate hot_dog hurdle locker_room loudspeaker mascot medal pitch players
 referee roof scoreboard seats ticket track turnstile whistle wave
Something you can throw|Something to juggle: apple ball beanbag boomerang club coin cushion dart
 discus dice egg Frisbee football grapefruit glove hat hoop horseshoe javelin knife lemon lasso
 marble melon orange pillow plate pin ring rock snowball stone scarf tomato tennis_ball torch
 water_balloon
Something that bounces: ball basketball bunny cricket dodgeball diving_board football frog golf_ball
 grasshopper hailstone handball kangaroo lacrosse_ball light marble medicine_ball pogo_stick
 ping-pong_ball rubber_ball rabbit spring space_hopper tennis_ball Tigger wallaby water_balloon
Something you do in water: bathe bob canoe crawl dive dip float fish glide go_under hold_your_breath
 handstand kayak lounge laps make_waves mermaid_dive paddle play row race swim splash snorkel surf
 tread_water tumble_turn wade wash
Something to take camping|Something in a suitcase: adapter backpack book boots compass camera
 deodorant drink earplugs flashlight food guidebook hat hammock insect_spray knife lantern map
 matches nightgown pillow passport rope raincoat sleeping_bag stove sunscreen tent towel toothbrush
 water @clothes
Something to do in the snow: build_a_snowman bobsled catch_snowflakes curling dig dogsled freeze
 fall_over glide go_sledding hike hibernate lie_down luge make_angels mush play plow roll run ski
 sled snowboard shovel toboggan throw_snowballs walk wrap_up
@souvenir|A thing people collect|A souvenir: autographs antiques badges books bracelet coins cards
 comics dolls dice earrings figurines fossils gems guidebook hats horseshoes ink_stamp jewelry
 keyrings lanyards Lego magnets marbles mugs necklace ornaments postcards pins photos rocks records
 stamps shells stickers snow_globe toys T-shirt teddy_bears watches
@fair|Something at a fair|Something you line up for|A circus act|Something in a parade: acrobat
 balloons band bumper_cars carousel clown cotton_candy dancers dodgems Ferris_wheel fire_eater float
 ghost_train games high_wire helter-skelter horses juggler lion_tamer lemonade magician
 merry-go-round mime popcorn prizes pony_ride roller_coaster rides ringmaster stilt_walker strongman
 swings trapeze tickets tightrope unicycle waltzer waffles
Something in a magician's hat: ace bunny bouquet cards coin confetti dove dice egg flowers feather
 glitter gloves handkerchief hamster lemon lining mouse marble pigeon playing_card rabbit rope
 ribbon scarf silk ticket toad wand watch
@spooky|Something in a haunted house|Something in a dark forest: apparition bat bones black_cat
 cobweb candle crow darkness dust eyes fog footsteps ghost ghoul goblin howl hooting lantern
 lost_child monster mist moth owl phantom poltergeist rat raven skeleton spider shadow troll toad
 vampire witch werewolf wolf
Something in a castle: armor archer banner battlements crown cannon courtyard dungeon drawbridge
 flag feast fireplace guard gate hall helmet jester king knight lady lance moat maid portcullis
 princess queen rampart royalty sword stairs shield throne tower turret wall well
Something on a pirate ship: anchor barrel bandana cannon captain cutlass crow's_nest deck doubloon
 eye_patch flag figurehead gold galley hook hammock Jolly_Roger lookout lantern map mast parrot
 plank rope rum rigging sail sword spyglass treasure telescope wheel wooden_leg
Something in a treasure chest: amulet amethyst bracelet brooch coins crown chalice diamond doubloon
 emerald florin fine_silk gold gems goblet heirloom helmet jewels locket loot map money medallion
 necklace pearls pendant ruby ring silver sapphire tiara topaz watch wealth
An ingredient for a potion|Something a wizard carries: amulet ash bat_wing book broomstick crystal
 cobweb charm dragon_scale dust elixir eye_of_newt feather frog_leg grimoire ginger herbs hat
 lizard_tail lantern mushroom mandrake moonstone pixie_dust potion rat_tail rune snake_skin staff
 spellbook toadstool talisman unicorn_hair wand wolfsbane
Something a detective finds: alibi answer body blood clue culprit diary DNA evidence fingerprint
 footprint glove gun hair hideout key letter lie motive murderer note proof poison receipt
 ransom_note suspect secret thief tire_track weapon witness
Something at an airport: airplane arrivals baggage boarding_pass check-in customs control_tower
 departures escalator elevator flight gate ground_crew hangar information_desk immigration jet
 luggage lounge metal_detector moving_walkway newsstand noise pilot passport plane runway restaurant
 suitcase security terminal ticket trolley
Something on a map: airport arrow border bridge city compass contour equator east grid highway inset
 key legend latitude longitude motorway north path railway road scale street town trail @land
@instrument|A musical instrument: accordion alto_sax banjo bagpipes bassoon bongos cello clarinet
 cymbals drum double_bass didgeridoo electric_guitar euphonium flute French_horn fiddle guitar
 glockenspiel gong harp harmonica horn Irish_harp jaw_harp keyboard kazoo lute lyre mandolin maracas
 marimba nose_flute ney oboe organ piano piccolo panpipes recorder rattle saxophone sitar trumpet
 trombone tuba triangle ukulele violin viola whistle woodblock xylophone
A word about computers: app algorithm byte browser bug code cursor cache data download email
 Ethernet file firewall folder gigabyte graphics hardware hard_drive internet keyboard laptop login
 link mouse monitor memory network node password pixel program RAM router software screen server
 tablet trackpad virus website
Something that smells|A bad thing to find in a shoe: ashes anchovy banana_peel blue_cheese cabbage
 compost dung dead_fish egg fish fungus garlic garbage ham herring jam jelly kipper kimchi leftovers
 Limburger mold manure mud natto nappy onion old_sock pickle prawn rotten_egg rat slime sardine toad
 tuna vinegar wet_sock worm
Something you shouldn't sit on: anthill apple_pie beehive balloon cactus cake drawing_pin dog egg
 eyeglasses fire fork glass glue hedgehog hot_stove ice jellyfish jam kitten knife lava laptop
 mousetrap mud nail nettle oven open_paint_can porcupine pin radiator rake spike stove thorn tack
 wasp wet_paint
Something that wobbles: antenna blancmange bicycle chair custard desk drawbridge egg easel flan
 fence gelatin giraffe_calf high_heels hula_hoop jelly Jenga_tower kayak knees ladder loose_tooth
 mousse motorbike newborn_foal old_table oar pudding panna_cotta raft rope_bridge stool spinning_top
 table tooth unicycle wheel
)";

} // namespace wonderland
